"""Says which act a run is in. One with no stage has a single act, of its mode's waves."""

from components.acts import Act, Acts
from components.config import RunConfig
from components.ecs.world import resource


def current() -> Act | None:
    return resource(Acts).begun[-1] if resource(RunConfig).stage else None


def act_of(number: int) -> Act | None:
    """Returns the act that has this wave, or the latest if none has it yet."""
    if not resource(RunConfig).stage:
        return None
    return next(act for act in reversed(resource(Acts).begun) if act.first <= max(number, 1))


def stage_id() -> str | None:
    act = current()
    return act.road.stage if act else None


def in_stage(number: int) -> int:
    """Returns a wave's number, counted from the first of the stage that the run is on."""
    act = current()
    return max(1, number - act.first + 1) if act else number
