from dataclasses import replace

import pytest

from components.choices import Answer, ForecastGroup
from data.matchups import good_against, poor_against
from game import BOTS
from game.bots import StandingStillBot
from game.bots.siege import building
from game.testing import Arena
from tests.systems.siege.test_build_system import paused


def choose(arena, monster):
    coming = (ForecastGroup(0, monster, 20, 600),)
    return building.build_with_care(arena.game, replace(arena.choice, wave=10, coming=coming))


@pytest.mark.parametrize(
    ("monster", "threat"),
    [
        ("ironclad", "armour"),
        ("rune_monk", "ward"),
        ("gargoyle", "flight"),
        ("tunneller", "burrowing"),
    ],
)
def test_it_builds_what_answers_the_forecast(content, monster, threat):
    arena = paused(90)

    arena.answer(choose(arena, monster))

    [(_, tower)] = arena.view.towers()
    assert threat in good_against(content, content.tower[tower.id])
    assert threat not in poor_against(content, content.tower[tower.id])


@pytest.mark.parametrize(("monster", "branch"), [("gargoyle", "fowler"), ("rune_monk", "repeater")])
def test_it_picks_the_branch_for_the_forecast(content, monster, branch):
    arena = paused(5000, locked=[f"tower.{name}" for name in content.tower if name != "arrow"])

    while not any(plot.branch for plot in arena.choice.plots):
        arena.answer(choose(arena, monster))

    assert [plot.branch for plot in arena.choice.plots if plot.branch] == [branch]


def test_it_starts_the_wave_when_there_is_nothing_to_build(content):
    arena = paused(500, locked=[f"tower.{name}" for name in content.tower])

    assert choose(arena, "slime") == Answer("leave")


def test_a_bot_that_stands_still_lets_a_monster_come():
    arena, bot = Arena(), StandingStillBot(BOTS["skilled"](0))
    arena.spawn("slime", 20)

    for _ in range(90):
        arena.game.step(bot.act(arena.game))

    assert arena.position() == (0, 0) and arena.health() < 100
