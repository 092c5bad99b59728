"""Giving the hero a card."""

from components.combat import EffectInstance
from components.draft import PerkHolder
from components.ecs.world import resource
from components.events import CardGained, SetCompleted, emit
from components.hero import Hero, SkillSlot, SkillSlots
from components.loot import Progression
from data.content import Content
from data.schema.cards import EnhancementDef, PerkDef, SkillDef
from data.schema.conditions import Role
from data.schema.fields import RARITIES, Rarity
from systems.combat import spells, triggers
from systems.draft import owned_cards
from systems.stats import stat_sheet


def gain(key: str, rarity: Rarity) -> None:
    """One pick. The rarity matters only to an enhancement."""
    content, holder = resource(Content), resource(PerkHolder)
    card = content.cards[key]
    level = holder.levels[key] = holder.levels.get(key, 0) + 1
    holder.picks.append(key)
    emit(CardGained(key, level, rarity))
    if isinstance(card, EnhancementDef):
        level = RARITIES.index(rarity) + 1
        holder.grades.setdefault(key, []).append(level)
    if isinstance(card, SkillDef) and card.evolves:
        holder.levels.pop(f"skill.{card.evolves.base}", None)
        holder.evolved[f"skill.{card.evolves.base}"] = key
    for name, held in owned_cards.set_pieces().items():
        if held == len(content.set[name].pieces) and name not in holder.sets:
            holder.sets.append(name)
            emit(SetCompleted(name))
    stat_sheet.rebuild()
    rebuild_skill_slots()
    triggers.fire_pick(EffectInstance(key, card, level))


def grant(key: str, level: int = 1) -> None:
    """Raises a card to a level, or gives an enhancement at that rarity."""
    card = resource(Content).cards[key]
    if not isinstance(card, SkillDef | PerkDef):
        gain(key, RARITIES[level - 1])
        return
    for _ in range(level - resource(PerkHolder).levels.get(key, 0)):
        gain(key, card.rarity)


def rebuild_skill_slots() -> None:
    """Fills the hero's slots from their cards and level, keeping cooldowns that are running."""
    content, caster, levels = resource(Content), resource(SkillSlots), resource(PerkHolder).levels
    hero = content.hero[resource(Hero).id]
    opened = resource(Progression).level >= content.rules.levels.ultimate_at
    wanted: list[tuple[str | None, int, Role]] = [(hero.basic_attack, 1, "attack")]
    wanted += [(key.partition(".")[2], levels[key], "skill") for key in owned_cards.skills()]
    wanted += [(hero.ultimate if opened else None, 1, "ultimate")]
    before = {(slot.spell.id, slot.spell.role): slot for slot in caster.slots}
    caster.slots = []
    for name, level, role in wanted:
        if name:
            spell = spells.spell(name, level, role)
            slot = before.get((name, role), SkillSlot(spell))
            slot.spell = spell
            caster.slots.append(slot)
