"""A run through all three acts is saved, continued, replayed and verified like any other."""

import pytest

from components.events import EndingReached
from data.schema.effects import Modifier
from game import BOTS, Replay, Run, make_config, play, read_replay, verify, write_replay
from game.bots.pushing_on import PushingOnBot
from game.testing import base_content, edited


def short_night():
    """Waves of four seconds, with few monsters, which are frail and harmless."""
    cuts = {"monster_health": -0.95, "monster_attack": -1, "monster_count": -0.9}
    modifiers = tuple(Modifier(stat=stat, op="more", value=cut) for stat, cut in cuts.items())
    waves = {"seconds": 4.0, "rest_seconds": 1.0}
    gentle = {"difficulty": (0.0, 0.0)}
    acts = [act.model_copy(update=gentle) for act in base_content().mode["survival"].acts]
    changes = {"rules.waves": waves, "difficulty.easy": {"modifiers": modifiers}}
    return edited(base_content(), changes | {"mode.survival": {"acts": tuple(acts)}})


@pytest.mark.slow
def test_a_run_saved_in_the_second_act_reaches_the_ending_and_both_parts_verify(tmp_path):
    content, bot, events = short_night(), PushingOnBot(BOTS["skilled"](1)), []
    config = make_config(content, hero="mage", difficulty="easy", seed=5)
    with Run(content, config) as first:
        while not (first.outcome or (first.checkpoint and first.checkpoint.wave >= 15)):
            play(first, bot, first.tick / 60 + 1)
        saved, replays = first.checkpoint.model_dump_json(), [Replay.of(first)]
        start = type(first.checkpoint).model_validate_json(saved)
    with Run(content, config.model_copy(update={"start": start})) as second:
        play(second, PushingOnBot(BOTS["skilled"](2)), watch=events.extend)
        replays.append(Replay.of(second))

    assert sum(isinstance(event, EndingReached) for event in events) == 1
    for replay in replays:
        write_replay(tmp_path / "run.replay", replay)
        result = verify(content, read_replay(tmp_path / "run.replay"))
        assert result == replay.result
    assert result.ending and result.wave == 30
    assert result.stages == [*replays[0].result.stages, "eclipse"]
