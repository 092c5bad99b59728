"""Gives a hero a card."""

from components.combat import EffectInstance
from components.draft import PerkHolder
from components.ecs.world import resource
from components.events import CardGained, SetCompleted, emit
from components.hero import Hero
from components.legacy import LegacyRules
from components.loot import Progression
from components.skills import SkillSlot, SkillSlots
from components.stats import StatSheet
from data.content import Content
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.conditions import Role
from data.schema.fields import RARITIES, Rarity, grade_of
from systems.combat import spells, triggers
from systems.draft import overlevels, owned_cards
from systems.stats import stat_sheet


def gain(hero: Hero, key: str, rarity: Rarity) -> None:
    """Gives one pick. The rarity matters only to an enhancement."""
    content, holder = resource(Content), hero.get(PerkHolder)
    card = content.cards[key]
    if overlevels.is_next(hero, key):
        _gain_overlevel(hero, key, rarity)
        return
    level = holder.levels[key] = holder.levels.get(key, 0) + 1
    holder.picks.append(key)
    emit(CardGained(key, level, rarity, hero.seat))
    if isinstance(card, EnhancementDef):
        level = grade_of(rarity)
        holder.grades.setdefault(key, []).append(level)
    if isinstance(card, SkillDef) and card.evolves:
        base = card.evolves.skill_key
        holder.levels.pop(base, None)
        holder.evolved[base] = key
        if base in holder.overlevels:
            holder.overlevels[key] = holder.overlevels.pop(base)
    sets_before = len(holder.sets)
    for name, pieces in owned_cards.started_sets(hero).items():
        if pieces == len(content.set[name].pieces) and name not in holder.sets:
            holder.sets.append(name)
            emit(SetCompleted(name, hero.seat))
    stat_sheet.rebuild(hero)
    rebuild_skill_slots(hero)
    triggers.fire_pick(hero, EffectInstance(key, card, level))
    if not resource(LegacyRules).only_cards_fire_pick:
        for name in holder.sets[sets_before:]:
            triggers.fire_pick(hero, EffectInstance(f"set.{name}", content.set[name], 1))


def _gain_overlevel(hero: Hero, key: str, rarity: Rarity) -> None:
    holder = hero.get(PerkHolder)
    count = holder.overlevels[key] = holder.overlevels.get(key, 0) + 1
    holder.picks.append(key)
    emit(CardGained(key, holder.levels[key] + count, rarity, hero.seat))
    stat_sheet.rebuild(hero)


def grant(hero: Hero, key: str, level: int = 1) -> None:
    """Raises a card to a level, or gives an enhancement at that rarity."""
    card = resource(Content).cards[key]
    if not isinstance(card, SkillDef | PerkDef):
        gain(hero, key, RARITIES[level - 1])
        return
    for _ in range(level - hero.get(PerkHolder).levels.get(key, 0)):
        gain(hero, key, card.rarity)


def rebuild_skill_slots(hero: Hero) -> None:
    """Fills the hero's slots from their cards, level and form. Running cooldowns go on."""
    skills, form = hero.get(SkillSlots), hero.get(StatSheet).form
    before = {(slot.spell.id, slot.spell.role): slot for slot in (*skills.put_away, *skills.slots)}
    skills.slots, changed_form, skills.form = [], form != skills.form, form
    for name, level, role in _wanted_skills(hero, form):
        if name:
            spell = spells.spell(hero, name, level, role)
            slot = before.pop((name, role), None) or SkillSlot(spell)
            slot.spell = spell
            skills.slots.append(slot)
    if changed_form or skills.put_away:
        skills.put_away = list(before.values())


def _wanted_skills(hero: Hero, form: str | None) -> list[tuple[str | None, int, Role]]:
    content, levels = resource(Content), hero.get(PerkHolder).levels
    kind, status = content.hero[hero.id], content.status[form] if form else None
    own = [key.partition(".")[2] for key in owned_cards.skills(hero)]
    names = own if status is None or status.skills is None else status.skills
    opened = resource(Progression).level >= content.rules.levels.ultimate_at
    ultimate = (status and status.ultimate) or (kind.ultimate if opened else None)
    return [
        ((status and status.basic_attack) or hero.weapon, 1, "attack"),
        *((name, levels.get(f"skill.{name}", 1), "skill") for name in names),
        (ultimate, 1, "ultimate"),
    ]
