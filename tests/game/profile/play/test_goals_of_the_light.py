"""Secrets and deeds of the light, met by what really happens in a run."""

from datetime import date

import pytest

from components.ecs.spawn import spawn
from components.stage import Flask
from game.profile.core.goal_index import GoalIndex
from game.profile.play.goal_tracker import GoalTracker
from game.profile.store.state import GoalCounts, ProfileState, RunEarnings
from game.testing import Arena
from systems.stage import lighting


class Watched:
    def __init__(self, stage="open_field", **config):
        self.arena = arena = Arena(stage=stage, **config)
        goals = GoalIndex(arena.content).goals_for_day(date(2027, 2, 3), ProfileState())
        self.tracker = GoalTracker(arena.game, RunEarnings(), goals, GoalCounts(), False)

    def play(self, seconds):
        self.arena.play(seconds)
        self.tracker.observe(self.arena.events)
        self.arena.events.clear()

    def has(self, achievement):
        return f"achievement.{achievement}" in [goal.key for goal in self.tracker.met_goals()]


@pytest.mark.parametrize(
    ("x", "flask", "earned"), [(295, True, True), (295, False, False), (100, True, False)]
)
def test_a_dash_at_the_far_edge_with_a_flask(x, flask, earned):
    run = Watched()
    run.arena.view.position.x = x
    if flask:
        spawn(Flask(x, 0, 0))
    run.play(0.1)
    run.arena.press(dash=True, move_x=16)
    run.play(0.05)

    assert run.has("return_to_sender") == earned


@pytest.mark.parametrize("dry", [True, False])
def test_a_boss_slain_in_a_blackout(dry):
    run = Watched()
    boss = run.arena.spawn("hollow_king", 20, 0, health=1)
    lighting.add_oil(-dry)
    run.arena.hit(boss, damage=1000)
    run.play(0.05)

    assert (run.has("by_feel"), run.tracker.earned.blackouts) == (dry, dry)


def test_lighting_every_beacon():
    run = Watched()
    for beacon in run.arena.view.beacons():
        assert not run.has("three_fires")
        run.arena.view.position.x, run.arena.view.position.y = beacon.x, beacon.y
        run.play(2.4)

    assert run.has("three_fires")


def test_falling_to_a_keg_that_one_has_set_off():
    run = Watched("gate_road", revives=False)
    view = run.arena.view
    view.position.x, view.position.y, view.health.current = -50, 4, 1
    while not run.arena.game.outcome and run.arena.game.tick < 300:
        run.arena.cast("frost_nova")
        run.play(0.4)
    run.tracker.end()

    assert run.tracker.earned.counts.amounts["achievement.short_fuse"] >= 1
    assert run.has("petard")
