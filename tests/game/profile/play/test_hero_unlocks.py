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
