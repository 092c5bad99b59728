"""Real play counts toward the goals that open heroes and weapons."""

import pytest

from components.config import STICK
from game.profile.core.goal_index import GoalIndex
from game.profile.play.goal_tracker import GoalTracker
from game.profile.store.state import GoalCounts, RunEarnings
from game.testing import Arena


def is_earned(arena, key, needed):
    """Whether the arena's events open the entry, for a player who is this far short of it."""
    goals = GoalIndex(arena.game.content)._permanent
    [goal] = [one for one in goals if key in one.reward.unlocks]
    earned = RunEarnings()
    earned.counts.amounts[goal.counter] = goal.target - needed
    tracker = GoalTracker(arena.game, earned, [goal], GoalCounts(), False)
    tracker.observe(arena.events)
    return tracker.newly_met == [goal]


@pytest.mark.parametrize(("way", "earned"), [(1, True), (-1, False), (0, False)])
def test_kills_open_the_gunslinger_only_on_the_advance(way, earned):
    arena = Arena()
    arena.spawn("slime", 60, 0, speed=0)
    victim = arena.spawn("slime", 150, 0, speed=0)
    arena.press(move_x=way * STICK)
    arena.hit(victim, damage=1000)
    arena.play(0.1)

    assert is_earned(arena, "hero.gunslinger", 1) == earned


@pytest.mark.parametrize(("status", "earned"), [("soaked", True), ("chilled", False)])
def test_reactions_open_the_alchemist(status, earned):
    arena = Arena()
    foe = arena.spawn("slime", 30, 0, health=1000, max_health=1000)
    arena.afflict(foe, status, 5)
    arena.cast("frost_nova")
    arena.play(0.1)

    assert is_earned(arena, "hero.alchemist", 1) == earned


@pytest.mark.parametrize("hero", ["necromancer", "engineer", "gunslinger", "alchemist"])
def test_playing_by_the_rule_opens_the_second_weapon(content, hero):
    arena = Arena(hero=hero, plain=False)
    key = f"skill.{content.hero[hero].weapons[1]}"
    arena.spawn("slime", 120, 0, health=1e5, max_health=1e5, speed=0)
    assert not is_earned(arena, key, 1)

    arena.play(2)
    arena.press(dash=True)
    arena.play(0.1)

    assert is_earned(arena, key, 1)


@pytest.mark.parametrize(
    ("hero", "key"), [("warrior", "hero.lampwright"), ("lampwright", "skill.swung_lamp")]
)
def test_lighting_beacons_opens_the_lampwright_and_her_lamp(hero, key):
    arena = Arena(hero=hero, stage="open_field")
    beacon = arena.view.beacons()[0]
    arena.view.position.x, arena.view.position.y = beacon.x, beacon.y
    arena.play(1)
    assert not is_earned(arena, key, 1)

    arena.play(1.5)

    assert is_earned(arena, key, 1)


@pytest.mark.parametrize(("x", "earned"), [(280, True), (-200, False)])
@pytest.mark.parametrize(
    ("hero", "key"), [("warrior", "hero.dhampir"), ("dhampir", "skill.night_flock")]
)
def test_only_kills_from_the_dark_open_the_dhampir_and_her_flock(hero, key, x, earned):
    arena = Arena(hero=hero, stage="open_field")
    arena.view.position.x = x
    arena.hit(arena.spawn("dread_knight", 0, 0, health=1), damage=1000)
    arena.play(0.05)

    assert is_earned(arena, key, 1) == earned


@pytest.mark.parametrize(
    ("hero", "key"), [("warrior", "skill.chain_axe"), ("mage", "skill.star_ray")]
)
def test_whirlwinds_and_surges_open_the_second_weapons(hero, key):
    arena = Arena(hero=hero, plain=False)
    assert not is_earned(arena, key, 1)
    for y in range(-8, 9, 4):
        arena.spawn("slime", 10, y, health=1e5, speed=200, attack=0)

    arena.play(9)

    assert is_earned(arena, key, 1)
