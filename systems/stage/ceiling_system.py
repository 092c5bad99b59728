"""Refills each hero's allowances, and ends invulnerability that has used its own up."""

from components.ecs.world import resource
from components.hero import Hero
from components.stage import Allowances
from components.stats import ActiveEffects
from components.units import TICKS_PER_SECOND
from data.content import Content
from data.schema.stage import StageDef
from systems import party
from systems.stage import ceilings
from systems.stats import stat_sheet
from systems.stats.stat_values import stat
from systems.system import System


class CeilingSystem(System):
    period, offset = 12, 6

    def run(self, tick: int) -> None:
        seconds, saved = self.period / TICKS_PER_SECOND, resource(StageDef).ceilings.saved_seconds
        for hero, allowances in party.query(Allowances):
            left = allowances.left
            for word, rate in ceilings.rates(hero).items():
                left[word] = min(left.get(word, rate * saved) + rate * seconds, rate * saved)
            if (
                stat(hero, "invulnerable")
                and ceilings.take(hero, "invulnerable", seconds) < seconds
            ):
                _end_invulnerability(hero)


def _end_invulnerability(hero: Hero) -> None:
    active, content = hero.get(ActiveEffects).active, resource(Content)
    for key in [key for key in active if key.startswith("status.")]:
        if any(modifier.stat == "invulnerable" for modifier in content.entry(key).modifiers):
            del active[key]
    stat_sheet.rebuild(hero)
