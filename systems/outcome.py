"""Ends the run."""

from components.choices import PendingChoices
from components.ecs.world import resource
from components.events import RunEnded, emit
from components.run import RunStatus
from systems import party


def end_run(retreat: bool = False) -> None:
    """A clear stays a win, however the pushing on ends."""
    status = resource(RunStatus)
    status.outcome = "retreated" if retreat else "lost" if status.cleared_at is None else "won"
    for _, pending in party.query_all(PendingChoices):
        pending.open = None
    emit(RunEnded(status.outcome))
