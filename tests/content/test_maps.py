"""The campaign's maps differ from each other, and each can be reached and played."""

import math

import pytest

from components.siege import Siege
from data.threats import threats_of
from game.testing import Arena, base_content
from systems.ground.terrain import cell
from systems.waves import wave_plan

MAPS = sorted(base_content().map, key=lambda name: base_content().map[name].order)


def test_two_stars_on_normal_for_each_earlier_map_open_the_next(content):
    for before, name in enumerate(MAPS[3:], 3):
        assert content.map[name].unlock.goal.count <= before * 2 * 2


def test_each_has_a_last_boss_a_scene_and_a_mechanic_of_its_own(content):
    maps = content.map.values()

    assert len({one.bosses[-1].monster for one in maps}) == len({one.scene for one in maps}) == 10
    assert all(one.gates or one.hazards or one.breakables or one.watchfires for one in maps)


@pytest.mark.parametrize("name", MAPS)
def test_its_waves_bring_its_bosses_and_several_counters(name, content):
    arena = Arena(mode="siege", map=name)
    arena.game.enter()

    waves = [
        {group.monster for groups in wave_plan.arrivals(number) for group in groups}
        for number in range(1, 11)
    ]

    middle, last = (boss.monster for boss in content.map[name].bosses)
    assert middle in waves[4] and last in waves[9]
    coming = (content.monster[monster] for monster in set().union(*waves))
    assert len({threat for monster in coming for threat in threats_of(content, monster)}) >= 3


@pytest.mark.parametrize("name", MAPS)
def test_a_hazard_meant_for_towers_covers_plots_and_a_harmful_one_covers_none(name):
    arena = Arena(mode="siege", map=name)
    battlefield, hazards = arena.the(Siege).map, arena.view.hazards()

    for hazard in hazards:
        kind = battlefield.hazards[hazard.id]
        covered = sum(hazard.cells.item(cell(plot.x, plot.y)) for plot in battlefield.plots)
        assert covered >= 2 or kind.tower_pace == 1, hazard.id
        assert not (covered and kind.damage), hazard.id


def test_every_watchfire_lights_several_plots(content):
    wood = content.map["blackwood"]
    for fire in wood.watchfires.places:
        gaps = [math.dist((fire.x, fire.y), (plot.x, plot.y)) for plot in wood.plots]
        assert sum(gap <= wood.watchfires.radius for gap in gaps) >= 3


def test_a_monster_that_the_light_changes_has_words_of_its_own_for_a_siege(content):
    for name, ground in content.map.items():
        mixes = (content.wave[wave].mix for wave in ground.waves)
        for monster in {*ground.elites, *(one for mix in mixes for one in mix)}:
            kind = content.monster[monster]
            assert kind.siege_description or not (kind.lit_status or kind.dark_status), name
