from collections import Counter

import numpy as np

from components.events import HeroHurt, MonstersDamaged, StructureDamaged
from components.units import NEVER
from game.testing import Arena


def struck(arena):
    return Counter(
        entity for event in arena.told(MonstersDamaged) for entity in event.entities.tolist()
    )


def row_of(arena, count, kind="slime"):
    return [arena.spawn(kind, x=30 + 20 * n, health=1e4, speed=0) for n in range(count)]


def test_a_shot_hits_each_monster_once_as_far_as_its_pierce_goes(arena):
    row = row_of(arena, 7)

    arena.cast("ice_lance", at=row[0])
    arena.play(1)

    pierce = arena.content.skill["ice_lance"].shape.pierce[0]
    assert struck(arena) == dict.fromkeys(row[: pierce + 1], 1)
    assert arena.view.shots.count == 0


def test_a_shield_wall_stops_a_piercing_shot(arena):
    row = row_of(arena, 3, "shieldbearer")

    arena.cast("ice_lance", at=row[0])
    arena.play(1)

    assert struck(arena) == {row[0]: 1}


def test_a_splash_catches_the_neighbours_once(arena):
    row = row_of(arena, 4)

    arena.cast("fireball", at=row[0])
    arena.play(1)

    assert struck(arena) == dict.fromkeys(row[:2], 1)


def test_the_grid_and_trying_every_pair_find_the_same_hits(monkeypatch):
    found = []
    for few in (0, 10**9):
        monkeypatch.setattr("systems.combat.shot_collision.FEW_PAIRS", few)
        arena, dice = Arena(), np.random.default_rng(1)
        arena.view.hero.invulnerable_until = NEVER
        for kind in ["slime"] * 150 + ["hollow_king", "slime_king"]:
            arena.spawn(kind, *dice.uniform(-140, 140, 2), health=1e6, cast_at=0)
        arena.cast("soul_harvest")
        arena.play(1)
        found.append(struck(arena))

    assert found[0] == found[1]
    assert len(found[0]) > 30


def test_a_monsters_shot_passes_other_monsters_and_ends_on_the_hero(arena):
    [slime] = row_of(arena, 1)
    arena.cast("hex", by=arena.spawn("cultist", x=70, speed=0, cast_at=0))

    arena.play(2)

    assert (arena.health(slime), len(arena.told(HeroHurt)), arena.view.shots.count) == (1e4, 1, 0)


def test_a_shot_is_not_spent_on_a_monster_that_is_underground(arena):
    buried, behind = row_of(arena, 2)
    arena.view.monsters.hidden_until[arena.view.monsters.row(buried)] = NEVER

    arena.cast("arcane_bolt", at=behind)
    arena.play(1)

    assert struck(arena) == {behind: 1}


def test_a_monsters_shot_ends_on_the_lantern(siege):
    siege.spawn("cultist", -200, -20, speed=0)

    siege.play(4)

    assert [hit.source for hit in siege.told(StructureDamaged)][:1] == ["monster.cultist"]


def test_shots_of_two_spells_that_land_in_one_tick_are_each_credited(arena):
    above, below = (arena.spawn("slime", 5, y, health=1e4, speed=0) for y in (12, -12))
    arena.cast("arcane_bolt", at=above)
    arena.cast("longbow", at=below)

    arena.play(1 / 60)

    hits = {(hit.source.id, *hit.entities.tolist()) for hit in arena.told(MonstersDamaged)}
    assert hits == {("arcane_bolt", above), ("longbow", below)}
