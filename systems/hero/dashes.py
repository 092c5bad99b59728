"""The numbers of a hero's dash, which their weapon, their form or their own entry may set."""

from components.ecs.world import resource
from components.hero import Hero
from components.skills import SkillSlot, SkillSlots
from components.stats import StatSheet
from data.content import Content
from data.schema.cards import WeaponDash
from data.schema.creatures import DashDef
from data.schema.stats import Stat
from systems.combat import spells
from systems.stats.stat_values import stat

_USUAL = DashDef()


def weapon(hero: Hero) -> SkillSlot | None:
    """Returns the hero's weapon, if it is their dash."""
    slots = hero.get(SkillSlots).slots
    return slots[0] if slots and slots[0].is_dash else None


def kind(hero: Hero) -> DashDef | WeaponDash:
    if (slot := weapon(hero)) and slot.spell.skill.dash:
        return slot.spell.skill.dash
    content, form = resource(Content), hero.get(StatSheet).form
    return (content.status[form].dash if form else None) or content.hero[hero.id].dash or _USUAL


def seconds(hero: Hero) -> float:
    return kind(hero).seconds or resource(Content).rules.hero.dash_seconds


def distance(hero: Hero) -> float:
    if slot := weapon(hero):
        return spells.reach(slot.spell) * _share_of_base(hero, "dash_distance")
    return stat(hero, "dash_distance")


def cooldown(hero: Hero) -> float:
    if slot := weapon(hero):
        return spells.cooldown(slot.spell) * _share_of_base(hero, "dash_cooldown")
    return stat(hero, "dash_cooldown")


def _share_of_base(hero: Hero, name: Stat) -> float:
    """So that cards which change the usual dash change a weapon's as much."""
    base = resource(Content).stat[name].base
    return stat(hero, name) / base if base else 1.0
