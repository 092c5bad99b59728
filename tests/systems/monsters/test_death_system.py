import numpy as np
import pytest

from components.events import LandmarkAppeared
from components.waves import SpawnGroup
from systems import DeathSystem, DespawnSystem
from systems.monsters import spawning


def worth(arena, pickup):
    pickups = arena.view.pickups
    return pickups.worth[pickups.kind == list(arena.content.pickup).index(pickup)].sum()


def slay(arena, monster, count=1, **columns):
    for _ in range(count):
        arena.spawn(monster, x=200, health=0, **columns)
    arena.run(DeathSystem, DespawnSystem)


@pytest.mark.parametrize(
    ("monster", "xp", "gold"),
    [("slime", 10, 10), ("high_priest", 50, 50), ("moon_moth", 100, 0), ("hollow_king", 200, 200)],
)
def test_each_rank_drops_its_worth(arena, monster, xp, gold):
    slay(arena, monster, coin_chance=1)

    assert (worth(arena, "gem"), worth(arena, "coin")) == (xp, gold)


def test_only_a_share_drop_a_coin_and_one_coin_in_a_hundred_comes_with_a_rare_drop(arena):
    spawning.spawn_group(SpawnGroup("slime", np.zeros(8000), np.zeros(8000)))
    arena.view.monsters.health[:], arena.view.monsters.coin_chance[:] = 0, 0.5

    arena.run(DeathSystem)

    assert worth(arena, "coin") / 10 == pytest.approx(4000, abs=150)
    assert len(arena.told(LandmarkAppeared)) == pytest.approx(40, abs=15)


def test_the_merchant_follows_every_boss_and_three_elites_in_ten(arena):
    def visits():
        return sum(event.landmark == "merchant" for event in arena.told(LandmarkAppeared))

    slay(arena, "hollow_king", 3)
    assert visits() == 3
    slay(arena, "high_priest", 300)
    assert visits() - 3 == pytest.approx(90, abs=20)


def test_a_rare_monster_leaves_a_chest(arena):
    slay(arena, "hoard_goblin")

    assert [landmark.id for landmark in arena.view.landmarks()] == ["chest"]


def test_a_splitter_leaves_its_children(arena):
    slay(arena, "ooze")

    assert [arena.view.bestiary.ids[kind] for kind in arena.view.monsters.kind] == ["oozeling"] * 3


def test_an_exploder_gives_warning_hurts_both_sides_and_chains(arena):
    line = [arena.spawn("slime", x=x, variant="exploder", speed=0) for x in (90, 60, 30)]
    arena.hit(line[0], damage=1e4)
    arena.play(1)
    assert arena.alive(line[1])

    arena.play(2.6)

    assert arena.view.run_stats.kills == 3
    assert list(arena.view.damage.taken) == ["monster.slime"]


def test_a_shielded_group_drops_one_shard(arena):
    spawning.spawn_group(SpawnGroup("slime", np.full(6, 200.0), np.zeros(6), "shielded"))
    arena.view.monsters.health[:] = 0

    arena.run(DeathSystem)

    assert worth(arena, "shard") == 1


def test_a_boss_takes_its_fields_warnings_and_shots_with_it(arena):
    boss, spider = arena.spawn("brood_mother", 200, cast_at=0), arena.spawn("spider", cast_at=0)
    arena.cast("great_web", by=boss)
    arena.cast("web_volley", by=boss)
    arena.cast("web", by=spider)
    arena.play(1)
    arena.cast("pounce", by=boss)
    assert len(arena.view.ground_effects()) == 5 and arena.view.shots.count

    arena.hit(boss, damage=1e6)
    arena.play(1 / 60)

    assert [ground.cast.caster for ground in arena.view.ground_effects()] == [spider]
    assert not (arena.view.telegraphs() or arena.view.shots.count)
