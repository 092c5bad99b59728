"""A tower's numbers at any level, as a hero's cards and gear make them."""

from typing import NamedTuple

from components.combat import Spell
from components.hero import Hero
from components.siege import Boost
from data.schema.fields import at
from data.schema.siege.towers import TowerForm
from systems.combat import spells
from systems.siege import auras, structures
from systems.stats.stat_values import stat


class TowerNumbers(NamedTuple):
    form: TowerForm
    spell: Spell
    """For reading only."""
    price: int
    """Of this level alone."""
    damage: float
    seconds: float
    reach: float
    health: float
    targets: int
    armour_pierce: float
    soldiers: int
    soldier_health: float
    aura: Boost
    income: float

    def boosted(self, boost: Boost) -> "TowerNumbers":
        """With its neighbours' auras."""
        damage, seconds = self.damage * (1 + boost.damage), self.seconds / (1 + boost.speed)
        return self._replace(damage=damage, seconds=seconds)


def numbers_of(hero: Hero, name: str, level: int, branch: str | None = None) -> TowerNumbers:
    form, health_factor = structures.form_of(name, branch), stat(hero, "tower_health")
    spell = spells.unregistered(hero, form.skill, level, "tower", f"tower.{name}")
    squad = form.soldiers
    price = structures.branch_price(hero, branch) if branch else structures.price(hero, name, level)
    return TowerNumbers(
        form,
        spell,
        price or 0,
        damage=spell.damage * stat(hero, "damage", spell),
        seconds=spells.cooldown(spell) / stat(hero, "attack_speed", spell),
        reach=spells.reach(spell),
        health=at(form.health, level) * health_factor,
        targets=int(stat(hero, "tower_targets", spell)),
        armour_pierce=stat(hero, "armour_pierce", spell),
        soldiers=spells.counted(spell, squad.count, "summons") if squad else 0,
        soldier_health=at(squad.health, level) * health_factor if squad else 0.0,
        aura=auras.boost_from(hero, form.aura, level) if form.aura else Boost(),
        income=at(form.income, level) * stat(hero, "tower_income"),
    )
