"""Finds the stage or the map whose hazards and breakables the run has."""

from components.config import RunConfig
from components.ecs.world import optional_resource, resource
from data.schema.siege.maps import MapDef
from data.schema.stage import Site, StageDef
from systems.waves import act_progress


def current() -> Site:
    return optional_resource(StageDef) or resource(MapDef)


def name() -> str:
    return act_progress.stage_id() or resource(RunConfig).map or ""


def key() -> str:
    """Returns it as `KIND.ID`."""
    return f"{'stage' if act_progress.stage_id() else 'map'}.{name()}"
