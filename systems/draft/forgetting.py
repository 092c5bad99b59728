"""Takes a card from a hero, with all that it gave, and says what the merchant pays for one."""

import math
from collections.abc import Iterable

import numpy as np

from components.choices import CardQuote, WhyKept
from components.combat import GroundEffect, LastingBeam, Spell, SpellBook
from components.counters import Counters
from components.draft import Deck, PerkHolder
from components.ecs.tables import Shots
from components.ecs.world import query, resource
from components.hero import Hero
from components.run import Clock
from components.skills import Minion, SkillSlots
from components.stats import ActiveEffects
from data.content import Content
from data.schema.actions import (
    Action,
    ApplyAction,
    CastAction,
    DraftAction,
    DropAction,
    GainAction,
    PlaceAction,
    ShopAction,
)
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.effects import Effect
from data.schema.fields import COUNTER_PREFIX, RARITIES
from systems.draft import granting, owned_cards, pool
from systems.stats import stat_sheet

_LASTING_GAINS = ("gold", "xp", "shards", "banishes", "scrap")
_LASTING_ACTIONS = (
    DraftAction, ShopAction, PlaceAction, DropAction,
)  # fmt: skip


def quotes(hero: Hero) -> tuple[CardQuote, ...]:
    """Returns what the merchant would do with each of the hero's cards, skills first."""
    refund, holder = resource(Content).rules.merchant.refund, hero.get(PerkHolder)
    keys = sorted(holder.levels, key=lambda key: not key.startswith("skill."))
    return tuple(CardQuote(k, int(_worth(holder, k) * refund), _why_kept(hero, k)) for k in keys)


def forget(hero: Hero, key: str) -> None:
    """The card is never dealt again, so that it cannot be sold twice. An evolution takes
    the skill that it replaced with it."""
    content, holder = resource(Content), hero.get(PerkHolder)
    gone = {key, *_replaced_by(holder, key)}
    gone |= {f"set.{n}" for n in holder.sets if not gone.isdisjoint(content.set[n].pieces)}
    for table in (holder.levels, holder.grades, holder.overlevels, holder.evolved):
        for one in gone:
            table.pop(one, None)
    holder.picks[:] = [one for one in holder.picks if one not in gone]
    holder.sets[:] = [name for name in holder.sets if f"set.{name}" not in gone]
    hero.get(Deck).forgotten.update(one for one in gone if one in content.cards)
    _clear_statuses_and_counters(hero, gone)
    _clear_field(hero, gone)
    stat_sheet.rebuild(hero)
    granting.rebuild_skill_slots(hero)


def _replaced_by(holder: PerkHolder, key: str) -> list[str]:
    bases = [base for base, evolution in holder.evolved.items() if evolution == key]
    return [one for base in bases for one in (base, *_replaced_by(holder, base))]


def _worth(holder: PerkHolder, key: str) -> float:
    content = resource(Content)
    if isinstance(card := content.cards[key], EnhancementDef):
        rarities = [RARITIES[grade - 1] for grade in holder.grades[key]]
    else:
        assert isinstance(card, SkillDef | PerkDef)
        rarities = [card.rarity] * (holder.levels[key] + holder.overlevels.get(key, 0))
    for base in map(content.entry, _replaced_by(holder, key)):
        rarities += [base.rarity] * base.levels
    return math.fsum(content.rules.merchant.card_worth.get(one, 0) for one in rarities)


def _why_kept(hero: Hero, key: str) -> WhyKept | None:
    content = resource(Content)
    card, held = content.cards[key], map(content.entry, owned_cards.skills(hero))
    if isinstance(card, PerkDef) and card.kind == "curse":
        return "curse"
    if pool.is_spare(card) or any(map(_cannot_be_taken_back, _actions([card], "pick"))):
        return "spent"
    if any(skill.evolves and key == skill.evolves.perk_key for skill in held):
        return "catalyst"
    return "gift" if not card.weight and not isinstance(card, SkillDef) else None


def _cannot_be_taken_back(action: Action) -> bool:
    if isinstance(action, GainAction):
        return action.gain in _LASTING_GAINS
    return isinstance(action, _LASTING_ACTIONS)


def _actions(entries: Iterable[Effect], on: str | None = None) -> list[Action]:
    triggers = (trigger for entry in entries for trigger in entry.triggers)
    return [action for trigger in triggers if on in (None, trigger.on) for action in trigger.do]


def _clear_statuses_and_counters(hero: Hero, gone: set[str]) -> None:
    """Those that something else of the hero's also gives are left."""
    kept = [one.effect for one in stat_sheet.effects_of(hero) if not one.key.startswith("status.")]
    kept += [slot.spell.skill for slot in hero.get(SkillSlots).slots if slot.spell.key not in gone]
    for key in _given_by(map(resource(Content).entry, gone)) - _given_by(kept):
        if key.startswith(COUNTER_PREFIX):
            hero.get(Counters).values.pop(key.removeprefix(COUNTER_PREFIX), None)
        else:
            hero.get(ActiveEffects).active.pop(key, None)


def _given_by(entries: Iterable[Effect]) -> set[str]:
    """Returns the keys of the statuses and counters that these give, even by way of another."""
    content, waiting, seen = resource(Content), _actions(entries), set[str]()
    while waiting:
        match waiting.pop():
            case GainAction(gain=key) if key.startswith(COUNTER_PREFIX):
                seen.add(key)
            case ApplyAction(apply=name) if f"status.{name}" not in seen:
                seen.add(f"status.{name}")
                waiting += _actions([content.status[name]])
            case CastAction(cast=name) if f"skill.{name}" not in seen:
                seen.add(f"skill.{name}")
                waiting += _actions([content.skill[name]])
    return {key for key in seen if not key.startswith("skill.")}


def _clear_field(hero: Hero, gone: set[str]) -> None:
    """Ends the summons, fields, beams and shots that the forgotten entries have the credit for."""

    def is_theirs(spell: Spell | None) -> bool:
        return spell is not None and spell.owner is hero and spell.key in gone

    tick, shots = resource(Clock).tick, resource(Shots)
    for _, minion in query(Minion):
        if is_theirs(minion.origin or minion.spell):
            minion.until = tick
    for _, ground in query(GroundEffect):
        if is_theirs(ground.cast.spell):
            ground.until = tick
    for _, beam in query(LastingBeam):
        if is_theirs(beam.cast.spell):
            beam.until = tick
    theirs = np.array(list(map(is_theirs, resource(SpellBook).spells)), np.bool_)
    shots.mark_dead(theirs[shots.spell].nonzero()[0])
