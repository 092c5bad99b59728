"""Opens the drafts that wait, one after another."""

from components.choices import Choice, PendingChoices
from components.hero import Hero
from systems import feature
from systems.draft import drafts
from systems.stats.stat_values import stat
from systems.system import ChoiceSystem


class DraftSystem(ChoiceSystem):
    def next_choice(self, hero: Hero, pending: PendingChoices) -> Choice | None:
        if not pending.drafts or any(one.delays_drafts() for one in feature.active()):
            return None
        if not stat(hero, "drafts"):
            pending.drafts.clear()
        while pending.drafts:
            if choice := drafts.open_draft(hero, pending.drafts.popleft()):
                return choice
        return None
