"""Draws skills in action, each at a few moments, as a hero casts them at a knot of monsters."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from components.events import MonstersDamaged
from data.content import Content
from game.testing import Arena
from game.ui.art import Art
from game.ui.field import FieldOptions, FieldRenderer
from game.ui.field.graphics.canvas import HEIGHT, WIDTH
from game.ui.offscreen import render_image

HERO_X = -150
CELL_WIDTH, CELL_HEIGHT, BEHIND_THE_HERO = 200, 130, 60
SHEET_WIDTH, GAP = 1900, 6
KNOT = ((0, 0), (14, 16), (18, -15), (34, 3), (46, 24), (50, -22))
"""Where the monsters stand, from the nearest."""
NEAR, FAR = 24, 70
WALKED = 125
"""A skill that needs movement shows only once the hero has left where they cast it."""
LONGEST_WAIT_TICKS = 240


def skill_sheet(content: Content, skills: Sequence[str], zoom: int) -> Image.Image:
    """It needs an OpenGL context."""
    field = FieldRenderer(Art(content), content)
    field.options = FieldOptions(shake=0, flashes=False, damage_numbers=False)
    strips = [_strip(content, field, skill, zoom) for skill in skills]
    step_x, step_y = strips[0].width + GAP, strips[0].height + GAP
    across = max(1, min(len(strips), SHEET_WIDTH // step_x))
    sheet = Image.new("RGB", (across * step_x, -(-len(strips) // across) * step_y))
    for index, strip in enumerate(strips):
        sheet.paste(strip, (index % across * step_x, index // across * step_y))
    return sheet


def _strip(content: Content, field: FieldRenderer, skill: str, zoom: int) -> Image.Image:
    moments = _moments(content, skill)
    strip = Image.new("RGB", (CELL_WIDTH * len(moments), CELL_HEIGHT))
    left, top = WIDTH // 2 + HERO_X - BEHIND_THE_HERO, (HEIGHT - CELL_HEIGHT) // 2
    arena = _arena_casting(content, skill)
    field.reset()
    for tick in range(1, moments[-1] + 1):
        arena.play(1 / 60)
        field.on_events(arena.events, arena.view)
        field.update(1 / 60)
        arena.events = []
        if tick in moments:
            whole = render_image(
                (WIDTH, HEIGHT), lambda *_: field.draw(arena.view, 1, (0, 0, WIDTH, HEIGHT))
            )
            cell = whole.crop((left, top, left + CELL_WIDTH, top + CELL_HEIGHT))
            strip.paste(cell, (moments.index(tick) * CELL_WIDTH, 0))
    arena.close()
    strip = strip.resize((strip.width * zoom, strip.height * zoom), Image.Resampling.NEAREST)
    ImageDraw.Draw(strip).text((4, 2), skill, font_size=14, stroke_width=2, stroke_fill="black")
    return strip


def _moments(content: Content, skill: str) -> tuple[int, int, int]:
    """Three ticks: on the way to its first hit if that takes a while, and just after it."""
    arena, hit_at = _arena_casting(content, skill), 0
    for tick in range(1, LONGEST_WAIT_TICKS):
        arena.play(1 / 60)
        if arena.told(MonstersDamaged):
            hit_at = tick
            break
    arena.close()
    kind = content.skill[skill].shape.kind
    if kind in ("field", "orbit"):
        return hit_at + 6, hit_at + 20, hit_at + 45
    if kind == "summon":
        return 6, 16, max(30, hit_at + 5)
    if hit_at > 6:
        return max(hit_at * 3 // 4, hit_at - 5), hit_at + 4, hit_at + 12
    return hit_at + 4, hit_at + 10, hit_at + 18


def _arena_casting(content: Content, skill: str) -> Arena:
    arena, definition = Arena(content), content.skill[skill]
    arena.view.position.x = HERO_X
    shape = definition.shape
    is_close = shape.kind in ("arc", "orbit") or getattr(shape, "at", None) == "self"
    x = HERO_X + (NEAR if is_close else FAR)
    kind = _plain_monster(content)
    knot = [arena.spawn(kind, x + dx, dy, health=1e9, speed=0, attack=0) for dx, dy in KNOT]
    arena.play(1 / 60)
    arena.events = []
    arena.cast(skill, (definition.levels + 1) // 2, at=knot[0])
    if definition.needs_movement:
        arena.view.position.x += WALKED
    return arena


def _plain_monster(content: Content) -> str:
    """One that does nothing to distract from the skill."""
    return min(
        content.monster,
        key=lambda name: (
            (one := content.monster[name]).rank != "normal",
            bool(one.skills or one.flies or one.chaff or one.on_death),
        ),
    )
