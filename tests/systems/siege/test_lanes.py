from collections import Counter

import numpy as np
import pytest

from components.choices import Answer
from components.ecs.tables import Monsters
from components.events import HeroHurt, MonstersSpawned, StructureDamaged
from components.waves import SpawnGroup
from game.testing import Arena, base_content, edited
from systems import MovementSystem, SteeringSystem
from systems.monsters import spawning
from systems.siege import lanes
from systems.waves import wave_plan


def march(arena, seconds):
    for _ in range(seconds * 15):
        arena.run(SteeringSystem, *[MovementSystem] * 4)


@pytest.mark.parametrize("name", base_content().map)
def test_from_anywhere_every_monster_reaches_the_lantern(name):
    arena, dice = Arena(mode="siege", map=name), np.random.default_rng(0)
    monsters, lanterns = arena.the(Monsters), arena.view.siege.map.lanterns
    spawning.spawn_group(
        SpawnGroup("lamp_thief", dice.uniform(-320, 400, 40), dice.uniform(-150, 150, 40))
    )
    for groups in wave_plan.arrivals(10):
        spawning.spawn_group(groups[0]._replace(monster="lamp_thief"))

    march(arena, 22)

    gaps = [np.hypot(monsters.x - lantern.x, monsters.y - lantern.y) for lantern in lanterns]
    assert np.min(gaps, axis=0).max() < 70


def test_walkers_keep_to_the_lane_and_fliers_cut_across(siege):
    start, bend = siege.view.siege.map.lanes[0].points[:2]
    walker, flier = (siege.spawn(kind, start.x, start.y) for kind in ("slime", "gargoyle"))

    march(siege, 3)

    assert siege.position(walker)[1] == pytest.approx(bend.y, abs=9)
    assert siege.position(flier)[1] < bend.y - 9


@pytest.mark.parametrize(("kind", "turns"), [("slime", True), ("lamp_thief", False)])
def test_most_turn_on_a_hero_in_their_way_but_runners_pass(siege, kind, turns):
    siege.view.position.x, siege.view.position.y = 250, 85
    siege.spawn(kind, 290, 85)

    siege.play(2)

    assert bool(siege.told(HeroHurt)) == turns


def test_a_wrecker_fells_a_tower_and_then_goes_on(siege):
    tower = siege.build("frost", x=200, y=40)
    wrecker = siege.spawn("wall_breaker", 240, 85, health=1e6, attack=1e4)

    siege.play(8)

    assert [(hit.entity, hit.fell) for hit in siege.told(StructureDamaged)] == [(tower, True)]
    assert siege.position(wrecker)[0] < 180


def test_a_wave_comes_only_by_open_lanes_and_a_new_lane_is_used_at_once(siege):
    opens = siege.view.siege.map.lanes[1].from_wave
    siege.view.gates.shut.clear()

    used = [{c.lane for c in lanes.forecast(wave_plan.arrivals(n))} for n in (opens - 1, opens)]

    assert used[0] == {0} and 1 in used[1]


def test_the_forecast_is_what_comes():
    arena = Arena(mode="siege", waves=True)
    arena.play(1)
    coming = Counter({(c.lane, c.monster): c.number for c in arena.choice.coming})
    arena.answer(Answer("leave"))

    while arena.view.waves.number == 0 or arena.view.waves.wave:
        arena.view.monsters.health[:] = 0
        arena.play(0.5)

    for event in arena.told(MonstersSpawned):
        coming[event.group.lane, event.group.monster] -= len(event.group.x)
    assert set(coming.values()) == {0}


def test_a_taunt_turns_no_one_to_a_tower(siege):
    tower = siege.build("arrow", x=200, y=40)
    siege.afflict(siege.spawn("slime", 220, 85), "taunted")

    siege.run(SteeringSystem)

    assert tower not in siege.view.monsters.target


def test_a_wave_keeps_to_its_number_of_lanes_and_takes_the_maps_own_monsters(content):
    ford = content.map["drowned_ford"]
    changes = {f"wave.{ford.waves[8]}": {"lanes": 2}, "map.drowned_ford": {"mix": {"toad": 50}}}
    arena = Arena(edited(content, changes), mode="siege", map="drowned_ford")

    early, late = (lanes.forecast(wave_plan.arrivals(n)) for n in (ford.mix_from - 1, 9))
    arena.close()

    assert len({coming.lane for coming in late}) == 2 < len(ford.lanes)
    assert "toad" in {coming.monster for coming in late} - {coming.monster for coming in early}


def test_a_maps_strength_multiplies_its_monsters(content, siege):
    hard = Arena(edited(content, {"map.mill_road": {"strength": 3}}), mode="siege")

    usual, tripled = (arena.health(arena.spawn("slime")) for arena in (siege, hard))

    assert tripled == pytest.approx(usual * 3 / content.map["mill_road"].strength)


@pytest.mark.parametrize("side", ["left", "right"])
def test_one_that_keeps_away_still_comes_onto_the_heros_ground(siege, side):
    left, right = siege.content.rules.hero.left, siege.view.bounds.right
    edge, x = (left, left - 45) if side == "left" else (right, right + 80)
    siege.view.position.x, siege.view.position.y = edge, 85
    cultist = siege.spawn("cultist", x, 85)

    march(siege, 4)

    assert abs(siege.position(cultist)[0] - edge) < 15


def test_a_taunt_turns_a_walker_to_a_summon_but_not_a_runner(siege):
    siege.cast("summon_skeleton")
    for kind in ("slime", "lamp_thief"):
        siege.afflict(siege.spawn(kind, 220, 85), "taunted")

    siege.run(SteeringSystem)

    [(summon, _)] = siege.view.minions()
    assert siege.view.monsters.target.tolist() == [summon, siege.view.siege.lantern]
