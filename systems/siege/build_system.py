"""Opens the build screen for every hero at once, when the pause's drafts are answered."""

from components.choices import PendingChoices
from components.ecs.world import resource
from components.run import RunStatus
from components.siege import Siege
from systems import party
from systems.siege import build_phase
from systems.system import System


class BuildSystem(System):
    def run(self, tick: int) -> None:
        if resource(Siege).phase != "plan" or resource(RunStatus).outcome:
            return
        heroes = party.query_all(PendingChoices)
        if any(pending.open for _, pending in heroes):
            return
        coming = None
        for hero, pending in heroes:
            pending.open = choice = build_phase.build_choice(hero, coming)
            coming = choice.coming
