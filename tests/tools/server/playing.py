"""Short runs for a server to judge."""

from itertools import count

from game import Input, Replay, Run, make_config

SEEDS = count(1)


def weaving(style):
    """Turns every few ticks, and no two styles on the same ticks."""
    ways = [(16, 0), (0, 16), (-16, 0), (0, -16)]
    return lambda tick: Input(*ways[(tick // (2 + style) + style) % 4])


def idle(tick):
    return Input()


def charging(tick):
    return Input(16, 0)


def played(content, ticks=40, hands=None, config=None, kills=0, **fields):
    config = config or make_config(content, **{"ranked": True, "seed": next(SEEDS)} | fields)
    hands = hands or weaving(0)
    with Run(content, config) as run:
        while run.tick < ticks or run.view.run_stats.kills < kills:
            run.step(hands(run.tick))
        return Replay.of(run)


def encoded(replay):
    return replay.model_dump_json().encode()
