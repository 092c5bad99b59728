"""Says which roads lead on from an act. They follow from the seed and the way so far."""

from components.acts import ActRoad, Acts
from components.config import RunConfig
from components.ecs.rng import Rng, RngStreams
from components.ecs.world import resource
from data.content import Content
from data.schema.acts import MOST_ROADS, ActDef
from data.schema.modes import ModeDef


def next_act() -> ActDef | None:
    mode, done = resource(ModeDef), len(resource(Acts).begun) - 1
    return mode.acts[done] if mode.push_on and mode.clear_wave and done < len(mode.acts) else None


def offered() -> tuple[ActRoad, ...]:
    if not (rules := next_act()):
        return ()
    taken = resource(Acts).roads
    rng = resource(RngStreams).stream("roads", len(taken))
    config = resource(RunConfig)
    count = min(rules.roads + config.extra_roads, MOST_ROADS)
    used = {*config.mutators, *(road.omen for road in taken)}
    stages = _spread(_destinations(rules, [road.stage for road in taken]), count, rng)
    omens = _spread([name for name in rules.omens if name not in used], count, rng)
    prizes = _spread(list(rules.prizes), count, rng)
    parts = zip(stages, omens, prizes, strict=True)
    return tuple(
        dict.fromkeys(ActRoad(stage, omen, prize) for stage, omen, prize in parts if stage)
    )


def _destinations(rules: ActDef, seen: list[str]) -> list[str]:
    """With no new stage left, the night goes on where it is."""
    if rules.stage:
        return [rules.stage]
    stages = resource(Content).stage
    return [name for name in stages if not stages[name].hidden and name not in seen] or seen[-1:]


def _spread(names: list[str], count: int, rng: Rng) -> list[str | None]:
    """Returns one for each road, repeating only when there are too few."""
    picked = rng.sample(names, min(count, len(names)))
    return [picked[index % len(picked)] if picked else None for index in range(count)]
