import pytest

from components.events import SkillCast
from game import Start
from systems import AimSystem, DamageSystem, DeathSystem, DespawnSystem, TriggerSystem

SKILLS = {
    "bolt": {"shape": {"kind": "projectile"}, "damage": 5, "range": 300},
    "jab": {"shape": {"kind": "arc"}, "damage": 5, "range": 25},
}


@pytest.mark.parametrize("wave", [1, 10, 60])
def test_the_weakest_hit_kills_any_of_it_in_every_wave(on_stage, wave):
    arena = on_stage(difficulty="hell", start=Start(wave=wave, build=()))
    arena.view.waves.number = wave
    kinds = [name for name, kind in arena.content.monster.items() if kind.chaff]
    variants = [None, *arena.content.variant]

    arena.hit(*(arena.spawn(kind, variant=one) for kind in kinds for one in variants), damage=0.1)
    arena.run(DamageSystem)

    assert set(kinds) >= arena.rules.horde.chaff.keys() != set()
    assert arena.view.monsters.health.max() <= 0


@pytest.mark.parametrize("few_pairs", [0, 1000])
def test_a_shot_kills_it_and_flies_on_unspent(arena_with, monkeypatch, few_pairs):
    """Past `FEW_PAIRS`, the search for what a shot touches takes another path."""
    monkeypatch.setattr("systems.combat.shot_collision.FEW_PAIRS", few_pairs)
    arena = arena_with(skills=SKILLS)
    chaff = [arena.spawn("gloomling", x, speed=0) for x in (30, 45, 60)]
    first, second = (arena.spawn("slime", x, health=100, speed=0) for x in (90, 130))

    arena.cast("bolt", at=first)
    arena.play(1)

    assert not any(map(arena.alive, chaff))
    assert (arena.health(first), arena.health(second)) == (95, 100)


def test_aim_prefers_anything_larger(arena):
    chaff = arena.spawn("gloomling", 20)
    arena.run(AimSystem)
    assert arena.view.hero.target == chaff

    slime = arena.spawn("slime", -100)
    arena.play(0.1)
    assert arena.view.hero.target == slime


def test_a_short_weapon_still_strikes_chaff_when_the_larger_is_out_of_reach(arena_with):
    arena = arena_with(skills=SKILLS)
    chaff, _ = arena.spawn("gloomling", 20, speed=0), arena.spawn("slime", -200, speed=0)

    arena.grant("skill.jab")
    arena.play(0.5)

    assert arena.told(SkillCast) and not arena.alive(chaff)


@pytest.mark.parametrize("batches", [[12], [1] * 12, [3, 2, 7]])
def test_several_count_as_one_kill_for_triggers_and_as_themselves_for_the_score(holding, batches):
    arena = holding(triggers=[{"on": "kill", "do": [{"gain": "gold", "amount": 1}]}])

    for size in batches:
        victims = [arena.spawn("gloomling") for _ in range(size)]
        arena.hit(*victims, arena.spawn("slime", health=1), damage=5)
        arena.run(DamageSystem, DeathSystem, TriggerSystem, DespawnSystem)

    counted = 12 // arena.content.rules.loot.chaff_per_kill + len(batches)
    assert arena.view.progression.gold == counted
    assert arena.view.run_stats.kills == 12 + len(batches)
