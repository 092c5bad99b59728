import numpy as np
import pytest

from data.schema.bot_hints import BotHints
from game import BOTS, play
from game.bots import habits
from game.testing import Arena, edited
from systems.loot import drops


@pytest.fixture
def hinted(content):
    def make(*habits, **config):
        return Arena(edited(content, {"hero.warrior": {"bot": BotHints(habits=habits)}}), **config)

    return make


def played(arena, seconds):
    events = []
    play(arena.game, BOTS["skilled"](0), seconds, events.extend)
    return [type(event).__name__ for event in events]


@pytest.mark.parametrize("gap", [25, 80])
def test_it_keeps_the_gap_that_it_is_told(hinted, gap):
    arena = hinted({"gap": gap, "crowd_fear": 0})
    slime = arena.spawn("slime", -50, 0, speed=0, health=1e6, attack=0)

    played(arena, 2)

    assert np.hypot(*np.subtract(arena.position(slime), arena.position(arena.hero))) == (
        pytest.approx(gap + 7, abs=18)
    )


def test_a_skill_brings_its_habits_and_the_heros_own_come_after(content):
    changes = {
        "skill.slash": {"habits": BotHints(habits=[{"gap": 80, "still": 1}]).habits},
        "hero.warrior": {"bot": BotHints(habits=[{"gap": 25}])},
    }
    arena = Arena(edited(content, changes))
    assert habits.current(arena.game).still is None

    arena.grant("skill.slash")

    assert (habits.current(arena.game).gap, habits.current(arena.game).still) == (25, 1)


def test_a_habit_counts_only_while_its_condition_holds(hinted):
    arena = hinted({"gap": 80}, {"still": 9, "when": {"health_below": 0.5}})
    arena.spawn("slime", 40, 0, speed=0, health=1e6)
    arena.view.health.current = 40

    played(arena, 1)
    assert arena.position(arena.hero) == (0, 0)
    arena.view.health.current = 100
    played(arena, 2)

    assert arena.position(arena.hero) != (0, 0)


def test_it_dashes_through_monsters_as_an_attack(hinted):
    arena = hinted({"dash": "attack", "still": 9})
    for y in (30, 45, 60):
        arena.spawn("slime", 0, y, speed=0, health=1e6)

    assert "Dashed" in played(arena, 0.8)
    assert arena.position(arena.hero)[1] > 30


def test_it_dashes_through_fewer_monsters_to_land_clear_of_the_strong(hinted):
    arena = hinted({"dash": "attack", "still": 9})
    for y in (30, 40, -35):
        arena.spawn("slime", 0, y, speed=0, health=1e6)
    for x in (-48, 48):
        arena.spawn("dread_knight", x, 60, speed=0, health=1e6, size=32)

    played(arena, 0.6)

    assert arena.position(arena.hero)[1] < -30


def test_it_goes_for_the_pickup_that_it_collects_before_richer_ones(hinted):
    arena = hinted({"collects": "ice_mote"})
    drops.drop_pickups("ice_mote", np.zeros(1), np.array([100.0]), 1)
    drops.drop_pickups("coin", np.zeros(1), np.array([-100.0]), 50)

    played(arena, 0.5)

    assert arena.position(arena.hero)[1] > 20


def test_it_leaves_the_light_if_its_home_is_the_dark(hinted):
    arena = hinted({"home": "dark"}, stage="open_field")

    played(arena, 1.5)

    assert not arena.view.in_light()


def test_it_turns_to_its_target_and_stays_turned(hinted):
    arena = hinted({"faces": 2})
    arena.spawn("slime", -130, 0, speed=0, health=1e6, attack=0)
    played(arena, 0.3)
    habit, steps = habits.current(arena.game), np.array([[0.0, 0.0], [1.0, 0.0], [-1.0, 0.0]])

    still, away, toward = habits.pull(arena.game, habit, steps, np.zeros(3), np.zeros(3))

    assert still == pytest.approx(toward) and toward > away == 0


@pytest.mark.parametrize(("habit", "leaves"), [({}, False), ({"homesick": 3}, True)])
def test_a_homesick_hero_of_the_dark_leaves_the_lantern_to_its_drinkers(hinted, habit, leaves):
    arena = hinted({"home": "dark", **habit}, stage="open_field")
    light = arena.view.light
    light.oil, arena.view.position.x = 0.2, -150
    arena.spawn("oil_leech", light.x, light.y, speed=0, health=1e6)

    played(arena, 1.5)

    assert (arena.view.position.x > -150) == leaves
