"""Draws the cards that a hero holds, as icons."""

from collections.abc import Mapping
from functools import partial

from components.draft import Opening
from data.content import Content
from data.schema.fields import RARITIES
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of, name_at, tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.draw_list import reused
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.widgets import Ui
from game.view import View

CardLevels = list[tuple[str, int]]
STRIP_SKILLS = Box(316, 659, 264, 44)


def held_skills(levels: Mapping[str, int]) -> CardLevels:
    return [(key, level) for key, level in levels.items() if key.startswith("skill.")]


def held_passives(levels: Mapping[str, int]) -> CardLevels:
    return [(key, level) for key, level in levels.items() if not key.startswith("skill.")]


@reused
def draw_level_marks(ui: Ui, box: Box, level: int, max_level: int) -> None:
    if max_level > 1:
        step = (box.w + 2) / max_level
        for index in range(max_level):
            mark = Box(box.x + index * step, box.bottom + 5, max(step - 2, 1), 4)
            ui.rect(mark, theme.GOLD if index < level else theme.SLATE)


def next_slot(view: View) -> Opening | None:
    return next((one for one in view.openings_ahead() if one.what == "slot"), None)


def draw_locked_slot(ui: Ui, box: Box, opening: Opening) -> None:
    ui.slot(box, None)
    with ui.moved(alpha=0.55):
        draw_padlock(ui, box.cx, box.cy - 7)
    when = (
        tr("LV {level}", level=opening.level) if opening.level else tr("ACT {act}", act=opening.act)
    )
    ui.text(when, box.inset(-6, 0).row(box.h - 19, 18), theme.HUD.coloured(theme.MIST), "centre")


def card_tooltip(content: Content, key: str, level: int, view: View | None) -> Tooltip:
    """A skill's tooltip has the hero's real numbers. An enhancement's shows its best pick."""
    if view is None:
        return tooltip_for(content, key, level)
    numbers = view.skill_numbers(key, level) if key.startswith("skill.") else None
    if not (grades := view.build.grades.get(key)):
        return tooltip_for(content, key, level, numbers)
    name = name_at(entry_of(content, key), RARITIES[max(grades) - 1])
    return tooltip_for(content, key, max(grades))._replace(title=name)


def draw_card_icon(
    ui: Ui,
    content: Content,
    box: Box,
    key: str,
    level: int,
    view: View | None = None,
    mouse_only: bool = False,
    name: str = "held",
) -> None:
    entry = entry_of(content, key)
    colours = rarity_colours(entry)
    ui.slot(box, icon_of(entry), theme.STEEL if colours.main == theme.SILVER else colours.main)
    if level > 1:
        ui.text(
            str(level),
            Box(box.x - 20, box.bottom - 13, box.w + 21, 14),
            theme.HUD.coloured(theme.GOLD),
            "right",
        )
    tooltip = partial(card_tooltip, content, key, level, view)
    ui.focusable(FocusTarget(f"{name} {key}", box, tip=tooltip, mouse_only=mouse_only))


def draw_card_grid(
    ui: Ui,
    content: Content,
    area: Box,
    levels: Mapping[str, int],
    view: View | None = None,
    name: str = "held",
) -> None:
    """Draws every card, at the largest size at which all fit. `name` sets its focus targets apart
    from those of another grid."""
    held = held_skills(levels) + held_passives(levels)
    side = next(
        (s for s in (58, 40, 24) if (area.w // (s + 6)) * (area.h // (s + 6)) >= len(held)), 18
    )
    columns = int(area.w // (side + 6))
    for index, (key, level) in enumerate(held[: columns * int(area.h // (side + 6))]):
        row, column = divmod(index, columns)
        box = Box(area.x + column * (side + 6), area.y + row * (side + 6), side, side)
        draw_card_icon(ui, content, box, key, level, view, name=name)


def draw_build_strip(ui: Ui, app: AppContext, view: View) -> None:
    """Draws the hero, their cards and their gold along the bottom of a choice's screen."""
    ui.rect(BLEED.row(4650, 4000), theme.INK, 0.9)
    ui.rect(BLEED.row(4648, 2), theme.BRONZE)
    content = app.content
    hero = content.hero[view.hero.id]
    ui.picture(app.art.hero_sprite_id(view.hero.id), Box(24, 652, 66, 66))
    ui.text(hero.name, Box(98, 660, 150, 28), theme.HEADING)
    health = (
        f"{format_amount(max(view.health.current, 0))}/{format_amount(view.stat('max_health'))}"
    )
    ui.text(f"{tr('HP')} {health}", Box(98, 688, 150, 20), theme.SMALL)
    _draw_strip_skills(ui, content, view)
    ui.text(tr("Perks"), Box(582, 672, 58, 22), theme.LABEL, "right")
    held = held_passives(view.build.levels)
    side, step, columns = (42, 48, 10) if len(held) <= 10 else (26, 29, 16)
    top = STRIP_SKILLS.cy - side / 2 if len(held) <= columns else 657
    for index, (key, level) in enumerate(held[-2 * columns :]):
        row, column = divmod(index, columns)
        box = Box(650 + column * step, top + row * step, side, side)
        draw_card_icon(ui, content, box, key, level, view, mouse_only=True)
    for index in range(len(held), 10):
        ui.slot(Box(650 + index * step, 660, side, side), None)
    ui.picture(coin_sprite(content), Box(1136, 666, 34, 34))
    ui.text(
        format_amount(int(view.progression.gold)),
        Box(1174, 668, 104, 28),
        theme.HUD_LARGE.coloured(theme.GOLD),
    )


def _draw_strip_skills(ui: Ui, content: Content, view: View) -> None:
    held, later = held_skills(view.build.levels), next_slot(view)
    count = max(view.skill_slots(), len(held))
    places = count + bool(later)
    step = min(48, STRIP_SKILLS.w // places)
    left = STRIP_SKILLS.right - places * step
    ui.text(tr("Skills"), Box(left - 66, 672, 58, 22), theme.LABEL, "right")
    for index in range(places):
        box = Box(left + index * step, STRIP_SKILLS.y, step - 4, step - 4)
        if index < len(held):
            draw_card_icon(ui, content, box, *held[index], view, mouse_only=True)
            draw_level_marks(ui, box, held[index][1], view.max_level(held[index][0]))
        elif later and index == count:
            draw_locked_slot(ui, box, later)
        else:
            ui.slot(box, None)
