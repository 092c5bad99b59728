"""A hero with no health falls. The last one standing is offered a revive, or the run ends."""

from components.choices import Choice, PendingChoices
from components.hero import Hero
from systems import outcome, party
from systems.combat import hero_health
from systems.hero import embers, revives
from systems.stats.stat_values import stat
from systems.system import ChoiceSystem


class ReviveSystem(ChoiceSystem):
    def next_choice(self, hero: Hero, pending: PendingChoices) -> Choice | None:
        if hero_health.current(hero) > 0 or hero not in party.standing():
            return None
        if len(party.standing()) > 1:
            embers.fall(hero)
            return None
        choice = revives.offer() if stat(hero, "revives") else None
        if not choice:
            outcome.end_run()
        return choice
