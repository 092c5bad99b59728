import numpy as np
import pytest

from components.events import MonstersSpawned, SurgeChanged
from components.units import HALF_WIDTH, ticks
from systems import DeathSystem, DespawnSystem, HordeSystem


def groups(arena):
    return [event.group for event in arena.told(MonstersSpawned)]


def kill(arena, entities):
    arena.view.monsters.health[arena.view.monsters.rows(np.array(entities))] = 0
    arena.run(DeathSystem, DespawnSystem)


def test_it_fills_the_floor_from_off_the_screen_with_no_warning_and_stops_there(in_wave):
    arena = in_wave(floor=100, floor_rate=50)

    arena.repeat(HordeSystem, 20)

    assert 100 - arena.rules.horde.smallest_pack < arena.view.monsters.count <= 100
    assert arena.view.monsters.x.min() > HALF_WIDTH
    assert not arena.view.waves.pending_spawns
    assert all(
        arena.rules.horde.smallest_pack <= len(g.x) <= arena.rules.horde.pack_size
        for g in groups(arena)
    )


def test_they_come_no_faster_than_the_waves_rate(in_wave):
    arena = in_wave(floor=2000, floor_rate=10)
    head_start, pulse = arena.horde.credit, arena.rules.horde.pulse

    arena.repeat(HordeSystem, 30)

    assert 10 * (30 - 2 * pulse) < arena.view.monsters.count <= 10 * 30 + head_start


def test_a_wave_with_no_floor_has_no_horde(in_wave):
    arena = in_wave()

    arena.repeat(HordeSystem, 10)

    assert arena.view.monsters.count == 0


def test_chaff_never_outnumbers_its_share_and_the_rest_are_of_the_floors_mix(in_wave):
    arena = in_wave(floor=800, floor_rate=100, floor_mix={"husk": 1})
    monsters, rules = arena.view.monsters, arena.rules.horde

    for _ in range(400):
        arena.repeat(HordeSystem, 0.05)
        assert monsters.chaff.sum() <= monsters.count * rules.chaff_share <= monsters.count / 2

    assert monsters.chaff.any()
    assert {group.monster for group in groups(arena)} <= {"husk", *rules.chaff}


def test_with_no_mix_of_its_own_it_takes_the_waves_monsters_that_have_no_skills(in_wave):
    mix = {"mix": {"skeleton": 1, "cultist": 9}, "only_mix": True, "floor_mix": {}}
    arena = in_wave(floor=300, floor_rate=100, **mix)

    arena.repeat(HordeSystem, 10)

    assert {g.monster for g in groups(arena)} - {*arena.rules.horde.chaff} == {"skeleton"}


def test_the_floor_is_lower_while_a_boss_lives(in_wave):
    arena = in_wave(floor=200, floor_rate=100)
    arena.spawn("hollow_king", 200)

    arena.repeat(HordeSystem, 20)

    wanted = 200 * arena.rules.horde.boss_floor
    assert arena.view.monsters.count == pytest.approx(wanted, abs=arena.rules.horde.smallest_pack)


def test_a_broken_surge_pauses_it(in_wave):
    arena = in_wave(floor=2000, floor_rate=20)
    rules, surge = arena.rules.horde, arena.crowd("slime", 100, pattern="wall", surge=True)
    left = int(100 * rules.broken)
    kill(arena, surge[left + 1 :])
    arena.run(HordeSystem)
    assert arena.told(SurgeChanged) == [SurgeChanged("came")]

    kill(arena, surge[:1])
    arena.run(HordeSystem)
    broke_at, came = arena.game.tick, len(groups(arena))
    while len(groups(arena)) == came:
        arena.repeat(HordeSystem, 0.05)

    assert arena.told(SurgeChanged) == [SurgeChanged("came"), SurgeChanged("broke")]
    assert ticks(rules.pause) <= arena.game.tick - broke_at <= ticks(rules.pause + rules.pulse)


@pytest.mark.parametrize("rate", [5, 100])
def test_loot_follows_the_waves_budget_and_not_the_head_count(in_wave, rate):
    arena = in_wave(floor=1000, floor_rate=rate, xp=900, gold=200)
    monsters, horde, xp, coins = arena.view.monsters, arena.horde, 0, 0

    for _ in range(round(arena.content.rules.waves.seconds) + 10):
        arena.repeat(HordeSystem, 1)
        xp, coins = xp + monsters.xp.sum(), coins + monsters.coin_chance.sum()
        monsters.mark_dead(np.arange(monsters.count))
        arena.run(DespawnSystem)

    gold = coins * arena.content.rules.loot.ranks["normal"].gold
    assert arena.view.run_stats.spawned > 50 * rate
    assert (xp + horde.xp_owed, gold + horde.gold_owed) == pytest.approx((900, 200))
    assert xp > 0.95 * 900 and gold > 0.9 * 200


def test_only_those_that_carry_loot_drop_any_and_summons_carry_none(in_wave):
    arena = in_wave(xp=900)
    arena.horde.xp_owed, arena.horde.gold_owed = 3.5 * 900 / arena.rules.horde.orbs, 0
    owed = arena.horde.xp_owed
    kill(arena, arena.crowd("slime", 10, summoner=arena.hero))
    assert arena.view.pickups.count == 0

    kill(arena, arena.crowd("slime", 200))

    assert arena.view.pickups.count == 3
    assert arena.view.pickups.worth.sum() == pytest.approx(owed)
