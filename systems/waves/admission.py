"""Says which monsters may come on the run's stage."""

from collections.abc import Mapping

from components.ecs.world import resource
from data.content import Content
from systems import feature
from systems.waves import act_progress


def is_admitted(name: str) -> bool:
    if resource(Content).admits(act_progress.stage_id(), name):
        return True
    return any(one.admits(name) for one in feature.active())


def admitted(mix: Mapping[str, float]) -> dict[str, float]:
    return {name: weight for name, weight in mix.items() if is_admitted(name)}
