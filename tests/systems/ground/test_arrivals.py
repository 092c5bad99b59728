"""Whatever is put down among obstacles ends outside them, and can walk on."""

import numpy as np
import pytest

from components.combat import ActionContext
from data.schema.actions import CharmAction, TeleportAction
from systems.combat import targets
from systems.combat.actions import perform

PILLAR = {"places": [(40, 0)], "radius": 12}
CLEAR = 3


def act(arena, action, **context):
    arena.game.enter()
    perform((action,), ActionContext(arena.view.hero, "test.act", **context))


@pytest.mark.parametrize("far", [30, 40, 47, 80])
def test_a_hero_teleports_past_an_obstacle_or_beside_it(ground, far):
    arena = ground(obstacle=PILLAR)

    act(arena, TeleportAction(teleport=far))
    arena.play(0.05)

    assert arena.least_gap(*arena.position()) > CLEAR
    assert arena.position() == pytest.approx((far, 0), abs=20)


def test_a_monster_that_teleports_into_one_still_reaches_the_hero(ground):
    arena = ground(obstacle=PILLAR)
    monster = arena.spawn("slime", 100)

    act(arena, TeleportAction(teleport=60, toward="target"), monster=monster)
    arena.play(0.05)
    assert arena.least_gap(*arena.position(monster)) > CLEAR
    arena.play(3.5)

    assert arena.health() < 100


def test_a_leap_clears_an_obstacle(ground):
    arena = ground(obstacle=PILLAR)
    monster = arena.spawn("slime", 100, speed=0)

    arena.cast("belly_flop", by=monster)
    arena.play(1.1)

    assert arena.position(monster)[0] < 10


@pytest.mark.parametrize("skill", ["call_bones", "spirit_wolves"])
def test_summons_appear_outside_an_obstacle(ground, skill):
    arena = ground(obstacle=PILLAR)
    arena.place(22)
    monster = arena.spawn("slime", 58, speed=0, health=1e6)

    arena.cast(skill, by=monster if skill == "call_bones" else None)
    arena.play(0.85 if skill == "call_bones" else 0.02)

    allies, monsters = arena.view.allies, arena.view.monsters
    assert allies.count + monsters.count > 2
    assert arena.least_gap([*allies.x, *monsters.x], [*allies.y, *monsters.y]) > CLEAR


@pytest.mark.parametrize(("kind", "x"), [("slime", -10), ("bat", 40)])
def test_a_charmed_monster_gets_round_an_obstacle_to_its_foe(ground, kind, x):
    arena = ground(obstacle=PILLAR, changes={"skill.rake": {"range": 20}})
    arena.place(60, 45)
    foe = arena.spawn("slime", 57, speed=0, health=1000)
    charmed = arena.view.monsters.rows(np.array([arena.spawn(kind, x)]))

    act(arena, CharmAction(charm=9, attack="rake"), targets=targets.of_monsters(charmed))
    arena.play(4)

    assert arena.health(foe) < 1000
