"""Files that release 1 wrote with its own code, for one day's short runs by bots.

`expected.json` holds what release 1 made of its challenge codes and saved runs, when each was
played with `play_scripted`.
"""

import json
from datetime import UTC, datetime
from pathlib import Path

from game import Answer, Input

FOLDER = Path(__file__).parent
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))
WRITTEN_AT = datetime(2027, 2, 3, 12, tzinfo=UTC).timestamp()


def play_scripted(run, observe=lambda events: None):
    """Walks to and fro for eight seconds."""
    end = run.tick + 480
    while run.tick < end:
        if run.choice:
            observe(run.answer(Answer("leave" if run.can(Answer("leave")) else "pick")))
        else:
            observe(run.step(Input(16 if run.tick % 240 < 150 else -16, 0)))


def matches(result, expected):
    """Whether each field that release 1 put in a result, apart from its hash, is the same."""
    return result.model_dump(mode="json").items() >= expected.items()
