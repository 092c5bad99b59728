"""The rounds of a skill that has a magazine."""

from components.combat import ActionContext, CombatQueues, Spell, TriggerEvent
from components.ecs.world import resource
from components.events import Reloading, emit
from components.hero import Hero
from components.run import Clock
from components.skills import SkillSlot, SkillSlots
from data.schema.fields import at
from systems.combat import spells


def size(slot: SkillSlot) -> int:
    """0 if the skill has no magazine."""
    return int(at(slot.spell.skill.magazine, slot.spell.level))


def is_reloading(slot: SkillSlot, tick: int) -> bool:
    return bool(size(slot) and not slot.rounds_used and slot.cast_at and slot.ready_at > tick)


def rounds_left(slot: SkillSlot, tick: int) -> int:
    """0 while it reloads."""
    return 0 if is_reloading(slot, tick) else max(1, size(slot) - slot.rounds_used)


def use_round(slot: SkillSlot) -> float:
    """Returns the seconds until the skill can be cast again."""
    spell = slot.spell
    if magazine := size(slot):
        slot.rounds_used = (slot.rounds_used + 1) % magazine
        if not slot.rounds_used:
            return spells.scaled(spell, spell.skill.reload, "cooldown")
    return spells.cooldown(spell)


def announce_reload(hero: Hero, spell: Spell) -> None:
    resource(CombatQueues).trigger_events.append(TriggerEvent("reload", hero, spell))
    emit(Reloading(spell.id, hero.seat))


def gain_rounds(amount: float, context: ActionContext) -> None:
    """Loads the hero's basic attack, and so cuts a reload short."""
    if amount < 1:
        return
    tick = resource(Clock).tick
    for slot in context.hero.get(SkillSlots).slots:
        if slot.spell.role == "attack" and size(slot):
            reloading = is_reloading(slot, tick)
            slot.rounds_used = max(0, (size(slot) if reloading else slot.rounds_used) - int(amount))
            # A full magazine that had to wait would pass for one that is reloading.
            if reloading or not slot.rounds_used:
                slot.ready_at = min(slot.ready_at, tick)
