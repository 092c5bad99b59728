import pytest

from components import events
from components.choices import Answer
from components.run import RunStatus
from components.waves import WaveState
from systems import ChallengeSystem


@pytest.mark.parametrize(("tally", "amount"), [("towers", 3), ("kinds", 2), ("seconds", 5)])
def test_a_wave_is_measured_and_a_pause_is_not(on_map, content, tally, amount):
    arena = on_map(challenge={"tally": tally, "most": 9})
    for x, tower in enumerate(("arrow", "arrow", "fire")):
        arena.build(tower, 1, x * 30, 0)
    arena.skip(5)
    arena.run(ChallengeSystem)
    assert arena.view.tally.amount == 0

    arena.the(WaveState).wave = content.wave["scouts"]
    arena.run(ChallengeSystem)
    assert arena.view.tally.amount == amount


@pytest.mark.parametrize(
    ("tally", "event"),
    [
        ("wrecks", events.StructureDamaged(1, 0, 0, "", 1, lantern=False, fell=True)),
        ("broken", events.BreakableBroken("keg", 0, 0)),
        ("open_waves", events.WaveEnded(1, 0, False)),
        ("fires_out", events.WatchfireChanged(0, 0, lit=False)),
    ],
)
def test_only_its_own_events_are_counted(on_map, tally, event):
    arena = on_map(challenge={"tally": tally, "most": 9})
    others = [
        events.StructureDamaged(1, 0, 0, "", 1, lantern=False, fell=False),
        events.WatchfireChanged(0, 0, lit=True),
    ]
    arena.the(events.EventQueue).events += [event, *others, event]

    arena.run(ChallengeSystem)

    assert arena.view.tally.amount == 2


def test_it_is_met_only_by_a_clear_within_its_bounds(on_map):
    arena = on_map(challenge={"tally": "hero_hits", "most": 1})
    arena.hurt(1)
    arena.play(1)
    assert (arena.view.tally.amount, arena.game.result().challenge_met) == (1, False)

    arena.the(RunStatus).cleared_at = arena.game.tick
    assert arena.game.result().challenge_met
    arena.view.tally.amount += 1
    assert not arena.game.result().challenge_met


def test_the_tally_outlasts_continue(on_map):
    challenge = {"tally": "spent", "most": 500}
    arena = on_map({"waves": True}, challenge=challenge)
    arena.play(1)
    arena.view.tally.amount = 7
    arena.answer(Answer("leave"))
    arena.play(0.1)

    assert on_map({"start": arena.game.checkpoint}, challenge=challenge).view.tally.amount == 7
