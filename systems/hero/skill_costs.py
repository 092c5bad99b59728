"""Says whether a hero can afford a skill, and may cast it."""

from components.combat import Spell
from components.ecs.world import resource
from components.hero import Hero
from data.content import Content
from data.schema.fields import at
from systems.combat import hero_health, spells
from systems.counters import counter_values
from systems.stats import conditions


def is_usable(hero: Hero, spell: Spell) -> bool:
    """Whether its `when` and the hero's `skills_when` hold, and they have its counter cost."""
    wanted = resource(Content).hero[hero.id].skills_when
    if spell.role == "skill" and not conditions.of_hero(hero, wanted):
        return False
    cost = spell.skill.cost
    short = cost and counter_values.value(cost.counter, hero) < at(cost.amount, spell.level)
    return not short and spells.is_allowed(spell, hero)


def lacks_mana(hero: Hero, spell: Spell) -> bool:
    cost = spells.mana_cost(spell)
    return cost > 0 and not hero_health.can_pay_mana(hero, cost)
