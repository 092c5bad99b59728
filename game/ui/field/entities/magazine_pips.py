"""Draws a pip for each round, ahead of a hero who fires the way that they walk."""

from functools import lru_cache
from math import atan2, degrees

from components.combat import Spell
from components.skills import SkillSlot
from data.schema.shapes import Aimed
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import RenderLayers
from game.view import View
from systems.hero import magazines

FIRST_PIP, PIP_GAP, MOST_PIPS = 19, 6, 8
PIP_SIZE, PIP_EDGE = 0.13, 0.19


def walked_weapon(view: View) -> SkillSlot | None:
    """Returns the hero's basic attack, if they aim it by walking."""
    for slot in () if view.config.anchored else view.skills.slots:
        if slot.spell.role == "attack" and _is_aimed_by_walking(slot.spell):
            return slot
    return None


@lru_cache(maxsize=16)
def _is_aimed_by_walking(spell: Spell) -> bool:
    shape = spell.skill.shape
    return isinstance(shape, Aimed) and shape.aim == "movement"


def draw_magazine_pips(
    layers: RenderLayers, frame: FrameContext, slot: SkillSlot, x: float, y: float
) -> None:
    hero, palette, disc = frame.view.hero, layers.palette, layers.builtin["disc"]
    pips = min(magazines.size(slot), MOST_PIPS)
    left = magazines.rounds_left(slot, frame.tick)
    for index in range(pips + 1):
        along = FIRST_PIP + index * PIP_GAP
        at = x + hero.facing_x * along, y + hero.facing_y * along
        if index < pips:
            layers.front.add(disc, *at, solid(palette.dark, 0.8), PIP_EDGE, PIP_EDGE)
            tint = solid(palette.gold) if index < left else solid(palette.steel, 0.35)
            layers.front.add(disc, *at, tint, PIP_SIZE, PIP_SIZE, depth=0.5)
        else:
            angle = degrees(atan2(hero.facing_y, hero.facing_x)) + 90
            tint = solid(palette.cream if left else palette.steel)
            layers.front.add(layers.builtin["pointer"], *at, tint, angle=angle)
