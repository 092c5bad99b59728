"""The Hold: who has been freed, how far each building is restored, and what that opens."""

from typing import NamedTuple

from data.content import Content
from data.schema.fields import in_order
from data.schema.progress.hold import BuildingStep, Service
from game.profile.core.context import ProfileContext
from game.profile.core.transaction import ProfileTransaction
from game.profile.core.unlocks import due_residents, owns, waiting_for_step
from game.profile.store.state import ProfileState


class BuildingStatus(NamedTuple):
    id: str
    restored: int
    """How many of its steps are restored. At 0 it is a ruin."""
    next_step: BuildingStep | None
    """None once it is whole."""
    missing_resident: str | None
    """The id of the resident who must be freed first."""
    can_restore: bool
    """Whether its next step can be bought now."""


class Hold:
    """Residents and buildings are named by id."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def residents(self) -> list[str]:
        """Every resident, free or not, in order."""
        return in_order(self._context.content.resident)

    def is_free(self, resident: str) -> bool:
        return owns(self._context.content, self._context.state, f"resident.{resident}")

    def waiting(self) -> list[str]:
        """The residents who can now be found in a run, in order."""
        return due_residents(self._context.content, self._context.state)

    def captive_for(self, stage: str) -> str | None:
        """Who waits in a run that starts on this stage: someone on it, or else further on."""
        waiting, residents = self.waiting(), self._context.content.resident
        return min(waiting, key=lambda name: not residents[name].waits_on(stage), default=None)

    def buildings(self) -> list[BuildingStatus]:
        """Every building, in order."""
        return [self.building(name) for name in in_order(self._context.content.building)]

    def building(self, name: str) -> BuildingStatus:
        return _status(self._context.content, self._context.state, name)

    def opened_by(self, building: str, step: int) -> list[str]:
        """The keys of the entries and achievements that wait for this step, counted from 1."""
        return waiting_for_step(self._context.content, building, step)

    def step_awaited_by(self, key: str) -> tuple[str, int] | None:
        """The building and step that this entry or achievement still waits for."""
        return self._context.goal_index.awaited_step(key, self._context.state)

    def restore(self, building: str) -> bool:
        """Buys the building's next step with banked gold. Returns whether it was bought."""
        step = self.building(building).restored + 1

        def purchase(tx: ProfileTransaction) -> bool:
            status = _status(tx.content, tx.state, building)
            # Another copy of the game may have bought this step, and the next was not asked for.
            if not (status.next_step and status.can_restore and status.restored + 1 == step):
                return False
            tx.state.gold -= status.next_step.gold
            tx.restore(building, step)
            return True

        return self._context.change(purchase)

    def step_that_opens(self, service: Service) -> tuple[str, int] | None:
        """The building and step that a service still waits for. None means that it is open, as it
        is when no step names it."""
        steps = _steps_with(self._context.content, service)
        return steps[0] if steps and not self.times_opened(service) else None

    def is_open(self, service: Service) -> bool:
        return self.step_that_opens(service) is None

    def times_opened(self, service: Service) -> int:
        """How many restored steps open this service."""
        restored, steps = self._context.state.restored, _steps_with(self._context.content, service)
        return sum(restored.get(name, 0) >= step for name, step in steps)


def _status(content: Content, state: ProfileState, name: str) -> BuildingStatus:
    building = content.building[name]
    restored = min(state.restored.get(name, 0), len(building.steps))
    step = building.steps[restored] if restored < len(building.steps) else None
    has_resident = not building.resident or owns(content, state, f"resident.{building.resident}")
    can_restore = has_resident and step is not None and step.gold <= state.gold
    missing = None if has_resident else building.resident
    return BuildingStatus(name, restored, step, missing, can_restore)


def _steps_with(content: Content, service: Service) -> list[tuple[str, int]]:
    return [
        (name, number)
        for name, building in content.building.items()
        for number, step in enumerate(building.steps, 1)
        if service in step.opens
    ]
