"""The example and tutorial packs, and helpers that play a run with them."""

import re
from pathlib import Path
from typing import get_args

from components.choices import Answer, BuildChoice, Verb
from components.config import Input
from game import BOTS
from game.configs import make_config
from game.run import Run
from game.testing import base_content

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted((ROOT / "examples" / "packs").iterdir())
MANIFEST, *TUTORIAL = [
    block
    for page in ("modding", "modding-content", "modding-art")
    for block in re.findall(r"(?s)```toml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text("utf-8"))
]


def play(content, ticks, seed=1, **config):
    with Run(content, make_config(content, seed=seed, **config)) as run:
        for _ in steps(run, ticks):
            pass
        return run.result()


def steps(run, ticks):
    """The events of each step and answer."""
    builder = BOTS["skilled"](run.config.seed)
    while run.tick < ticks and not run.outcome:
        if isinstance(run.choice, BuildChoice):
            yield run.answer(builder.choose(run))
        elif run.choice:
            answers = (Answer(verb) for verb in get_args(Verb) if verb in ("pick", "leave"))
            yield run.answer(next(filter(run.can, answers)))
        else:
            yield run.step(Input(move_x=16, dash=run.tick % 200 == 0, ultimate=True))


def crowd(*monsters):
    """A patch that has these monsters come at once in the first wave."""
    base = base_content()
    wave = base.mode[base.rules.defaults.mode].waves[0]
    first = {"budget": 30, "arrivals": 2, "interval": 0.1, "patterns": ["random"]}
    return {"patch": {"wave": {wave: first | {"mix": dict.fromkeys(monsters, 1000)}}}}
