"""A combo breaks when the kills stop."""

from components.ecs.world import resource
from components.events import ComboBroken, emit
from components.loot import Combo
from components.run import FieldRules
from systems.system import System


class ComboSystem(System):
    period, offset = 6, 2

    def run(self, tick: int) -> None:
        combo = resource(Combo)
        if combo.count and tick >= combo.breaks_at:
            if combo.count >= min(resource(FieldRules).combo_tiers, default=1):
                emit(ComboBroken(combo.count))
            combo.count = 0
