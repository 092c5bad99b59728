"""Short runs for a server to verify."""

import os
from collections import Counter
from zlib import crc32

from game import Answer, Input, Replay, Run, make_config

_seeds_given = Counter()


def _fresh_seed():
    """It differs from every other test's, and does not depend on which tests ran before."""
    test = os.environ["PYTEST_CURRENT_TEST"]
    _seeds_given[test] += 1
    return crc32(f"{test} {_seeds_given[test]}".encode()) % 10**9


def weaving(style):
    """Turns every few ticks, and no two styles on the same ticks."""
    ways = [(16, 0), (0, 16), (-16, 0), (0, -16)]
    return lambda tick: Input(*ways[(tick // (2 + style) + style) % 4])


def idle(tick):
    return Input()


def charging(tick):
    return Input(16, 0)


def record_run(content, ticks=40, controls=None, config=None, kills=0, **fields):
    config = config or make_config(content, **{"ranked": True, "seed": _fresh_seed()} | fields)
    controls = controls or weaving(0)
    with Run(content, config) as run:
        while run.tick < ticks or run.view.run_stats.kills < kills:
            if run.choice:  # Some Dailies begin with a draft, and a Siege with a pause.
                run.answer(Answer("pick") if run.can(Answer("pick")) else Answer("leave"))
            else:
                run.step(controls(run.tick))
        return Replay.of(run)


def to_bytes(replay):
    return replay.model_dump_json().encode()
