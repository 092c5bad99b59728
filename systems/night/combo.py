"""A combo breaks when the kills stop."""

from components.events import ComboBroken, tell
from components.run import Combo
from components.world import only
from data.content import Content
from systems.system import System


class ComboSystem(System):
    period, offset = 6, 2

    def run(self, tick: int) -> None:
        combo = only(Combo)
        if combo.count and tick >= combo.breaks_at:
            if combo.count >= min(only(Content).rules.loot.combo_tiers, default=1):
                tell(ComboBroken(combo.count))
            combo.count = 0
