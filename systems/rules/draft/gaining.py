"""Giving the hero a card."""

from components.combat import Holding
from components.events import CardGained, SetCompleted, tell
from components.hero import Caster, Hero, PerkHolder, Purse, Slot
from components.world import only
from data.content import Content
from data.schema.cards import Enhancement, Perk, Skill
from data.schema.conditions import Role
from data.schema.fields import RARITIES, Rarity
from systems.rules import sheets
from systems.rules.combat import spells, triggers
from systems.rules.draft import holdings


def gain(key: str, rarity: Rarity) -> None:
    """One pick. The rarity matters only to an enhancement."""
    content, holder = only(Content), only(PerkHolder)
    card = content.cards[key]
    level = holder.levels[key] = holder.levels.get(key, 0) + 1
    holder.picks.append(key)
    tell(CardGained(key, level, rarity))
    if isinstance(card, Enhancement):
        level = RARITIES.index(rarity) + 1
        holder.grades.setdefault(key, []).append(level)
    if isinstance(card, Skill) and card.evolves:
        holder.levels.pop(f"skill.{card.evolves.base}", None)
        holder.evolved[f"skill.{card.evolves.base}"] = key
    for name, held in holdings.set_pieces().items():
        if held == len(content.set[name].pieces) and name not in holder.sets:
            holder.sets.append(name)
            tell(SetCompleted(name))
    sheets.rebuild()
    arm()
    triggers.picked(Holding(key, card, level))


def grant(key: str, level: int = 1) -> None:
    """Raises a card to a level, or gives an enhancement at that rarity."""
    card = only(Content).cards[key]
    if not isinstance(card, Skill | Perk):
        gain(key, RARITIES[level - 1])
        return
    for _ in range(level - only(PerkHolder).levels.get(key, 0)):
        gain(key, card.rarity)


def arm() -> None:
    """Fills the hero's slots from their cards and level, keeping cooldowns that are running."""
    content, caster, levels = only(Content), only(Caster), only(PerkHolder).levels
    hero = content.hero[only(Hero).id]
    opened = only(Purse).level >= content.rules.levels.ultimate_at
    wanted: list[tuple[str | None, int, Role]] = [(hero.basic_attack, 1, "attack")]
    wanted += [(key.partition(".")[2], levels[key], "skill") for key in holdings.skills()]
    wanted += [(hero.ultimate if opened else None, 1, "ultimate")]
    before = {(slot.spell.id, slot.spell.role): slot for slot in caster.slots}
    caster.slots = []
    for name, level, role in wanted:
        if name:
            spell = spells.spell(name, level, role)
            slot = before.get((name, role), Slot(spell))
            slot.spell = spell
            caster.slots.append(slot)
