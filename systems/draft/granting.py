"""Gives a hero a card."""

from components.combat import EffectInstance
from components.draft import PerkHolder
from components.ecs.world import resource
from components.events import CardGained, SetCompleted, emit
from components.hero import Hero
from components.legacy import LegacyRules
from components.loot import Progression
from components.skills import SkillSlot, SkillSlots
from data.content import Content
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.conditions import Role
from data.schema.fields import RARITIES, Rarity
from systems.combat import spells, triggers
from systems.draft import owned_cards
from systems.stats import stat_sheet


def gain(hero: Hero, key: str, rarity: Rarity) -> None:
    """Gives one pick. The rarity matters only to an enhancement."""
    content, holder = resource(Content), hero.get(PerkHolder)
    card = content.cards[key]
    level = holder.levels[key] = holder.levels.get(key, 0) + 1
    holder.picks.append(key)
    emit(CardGained(key, level, rarity, hero.seat))
    if isinstance(card, EnhancementDef):
        level = RARITIES.index(rarity) + 1
        holder.grades.setdefault(key, []).append(level)
    if isinstance(card, SkillDef) and card.evolves:
        holder.levels.pop(f"skill.{card.evolves.base}", None)
        holder.evolved[f"skill.{card.evolves.base}"] = key
    sets_before = len(holder.sets)
    for name, pieces in owned_cards.set_pieces(hero).items():
        if pieces == len(content.set[name].pieces) and name not in holder.sets:
            holder.sets.append(name)
            emit(SetCompleted(name, hero.seat))
    stat_sheet.rebuild(hero)
    rebuild_skill_slots(hero)
    triggers.fire_pick(hero, EffectInstance(key, card, level))
    for name in () if resource(LegacyRules).only_cards_fire_pick else holder.sets[sets_before:]:
        triggers.fire_pick(hero, EffectInstance(f"set.{name}", content.set[name], 1))


def grant(hero: Hero, key: str, level: int = 1) -> None:
    """Raises a card to a level, or gives an enhancement at that rarity."""
    card = resource(Content).cards[key]
    if not isinstance(card, SkillDef | PerkDef):
        gain(hero, key, RARITIES[level - 1])
        return
    for _ in range(level - hero.get(PerkHolder).levels.get(key, 0)):
        gain(hero, key, card.rarity)


def rebuild_skill_slots(hero: Hero) -> None:
    """Fills the hero's slots from their cards and level, keeping cooldowns that are running."""
    content, skills, levels = resource(Content), hero.get(SkillSlots), hero.get(PerkHolder).levels
    kind = content.hero[hero.id]
    opened = resource(Progression).level >= content.rules.levels.ultimate_at
    wanted: list[tuple[str | None, int, Role]] = [(kind.basic_attack, 1, "attack")]
    wanted += [(key.partition(".")[2], levels[key], "skill") for key in owned_cards.skills(hero)]
    wanted += [(kind.ultimate if opened else None, 1, "ultimate")]
    before = {(slot.spell.id, slot.spell.role): slot for slot in skills.slots}
    skills.slots = []
    for name, level, role in wanted:
        if name:
            spell = spells.spell(hero, name, level, role)
            slot = before.get((name, role), SkillSlot(spell))
            slot.spell = spell
            skills.slots.append(slot)
