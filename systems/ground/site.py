"""Finds the stage or the map whose hazards and breakables the run has."""

from components.ecs.world import optional_resource, resource
from components.ground import OffStageSite
from data.schema.stage import Site, StageDef
from systems.waves import act_progress


def current() -> Site:
    return optional_resource(StageDef) or resource(OffStageSite).site


def key() -> str:
    """Returns it as `KIND.ID`."""
    stage = act_progress.stage_id()
    return f"stage.{stage}" if stage else resource(OffStageSite).key


def name() -> str:
    return key().partition(".")[2]
