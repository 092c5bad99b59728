"""Notes on a run every 600 ticks, so that a replay which fails says when it began to differ."""

from components.ecs.rng import RngStreams
from components.ecs.world import resource
from game import Run

EVERY = 600
Note = dict[str, float]


def note(run: Run) -> Note:
    """It holds only what a player could observe, and so outlives any change of the state hash."""
    view = run.view
    run.enter()
    streams = resource(RngStreams)
    names = ("draft", "combat", "loot", "shop", "gear")
    return {
        "tick": run.tick,
        "kills": view.run_stats.kills,
        "x": view.position.x,
        "y": view.position.y,
        "health": view.health.current,
        **{f"{name} draws": getattr(streams, name).drawn for name in names},
    }
