"""Opens the build screen for the first hero, once the pause's drafts are answered."""

from components.choices import Choice, PendingChoices
from components.ecs.world import resource
from components.hero import Hero
from components.siege import Siege
from systems import party
from systems.siege import build_phase
from systems.system import ChoiceSystem


class BuildSystem(ChoiceSystem):
    def next_choice(self, hero: Hero, pending: PendingChoices) -> Choice | None:
        if resource(Siege).phase != "plan" or hero is not party.leader():
            return None
        drafting = any(other.open for _, other in party.query_all(PendingChoices))
        return None if drafting else build_phase.build_choice(hero)
