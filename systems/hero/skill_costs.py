"""Says whether a hero may cast a skill, mana and cooldown apart."""

from components.combat import Spell
from components.hero import Hero
from data.schema.fields import at
from systems.combat import spells
from systems.counters import counter_values


def is_usable(hero: Hero, spell: Spell) -> bool:
    """Whether its `when` holds of the hero, and they have its counter cost."""
    cost = spell.skill.cost
    short = cost and counter_values.value(cost.counter, hero) < at(cost.amount, spell.level)
    return not short and spells.is_allowed(spell, hero)
