"""Times the benchmark's crowd on a stage, with a dozen obstacles and with none."""

import gc
from statistics import median

from data.content import Content
from data.loading import load_content
from data.schema.ground import ObstacleDef
from data.schema.points import Point
from game.testing import edited
from tools.bench.crowd import CrowdScene
from tools.bench.timing import times_ms

MONSTERS, ROUNDS, TICKS = 10_000, 9, 60
PILLARS = tuple(Point(x=x, y=y) for x in (-150, -40, 90, 200) for y in (-70, 70))
FENCES = tuple((Point(x=x, y=-40), Point(x=x + 20, y=40)) for x in (-210, -100, 40, 140))


def on_a_stage(content: Content, blocked: bool) -> CrowdScene:
    """The crowd on the usual stage, with a dozen obstacles or with none."""
    stage, sprite = content.mode[content.rules.defaults.mode].stage, next(iter(content.sprite))
    dozen = {
        "pillars": ObstacleDef(sprite=sprite, places=PILLARS, radius=10, stops_shots=True),
        "fences": ObstacleDef(sprite=sprite, lines=FENCES, radius=4),
    }
    changes = {f"stage.{stage}": {"obstacles": dozen if blocked else {}}}
    return CrowdScene(edited(content, changes), MONSTERS, stage=stage)


def ratios(content: Content) -> list[float]:
    """Returns, for each round, the time with obstacles against the time without."""
    blocked, bare = on_a_stage(content, True), on_a_stage(content, False)
    return [
        sum(times_ms(blocked.tick, TICKS)) / sum(times_ms(bare.tick, TICKS)) for _ in range(ROUNDS)
    ]


if __name__ == "__main__":
    gc.disable()
    found = ratios(load_content())
    print(f"{median(found):.2f} times a tick with none ({min(found):.2f}-{max(found):.2f})")
