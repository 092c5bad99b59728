"""The cards that a hero holds, as icons."""

from collections.abc import Mapping
from functools import partial

from data.content import Content
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of, tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.theme import rarity_colours
from game.ui.kit.widgets import Ui
from game.view import View

Held = list[tuple[str, int]]


def skills(levels: Mapping[str, int]) -> Held:
    return [(key, level) for key, level in levels.items() if key.startswith("skill.")]


def passives(levels: Mapping[str, int]) -> Held:
    return [(key, level) for key, level in levels.items() if not key.startswith("skill.")]


def level_marks(ui: Ui, box: Box, level: int, most: int) -> None:
    if most > 1:
        step = (box.w + 2) / most
        for index in range(most):
            mark = Box(box.x + index * step, box.bottom + 5, max(step - 2, 1), 4)
            ui.rect(mark, theme.GOLD if index < level else theme.SLATE)


def held_tip(content: Content, key: str, level: int, view: View | None) -> Tooltip:
    """A skill's has the hero's real numbers, and an enhancement's is that of its best pick."""
    if view is None:
        return tooltip_for(content, key, level)
    numbers = view.skill_numbers(key, level) if key.startswith("skill.") else None
    return tooltip_for(content, key, max(view.build.grades.get(key) or [level]), numbers)


def held_icon(
    ui: Ui,
    content: Content,
    box: Box,
    key: str,
    level: int,
    view: View | None = None,
    mouse_only: bool = False,
) -> None:
    entry = entry_of(content, key)
    ramp = rarity_colours(entry)
    ui.slot(box, icon_of(entry), theme.STEEL if ramp.main == theme.SILVER else ramp.main)
    if level > 1:
        ui.text(
            str(level),
            Box(box.x - 20, box.bottom - 13, box.w + 21, 14),
            theme.HUD.coloured(theme.GOLD),
            "right",
        )
    tip = partial(held_tip, content, key, level, view)
    ui.focusable(FocusTarget(f"held {key}", box, tip=tip, mouse_only=mouse_only))


def held_grid(
    ui: Ui, content: Content, room: Box, levels: Mapping[str, int], view: View | None = None
) -> None:
    """Every card, at the largest size at which all fit."""
    held = skills(levels) + passives(levels)
    side = next(
        (s for s in (58, 40, 24) if (room.w // (s + 6)) * (room.h // (s + 6)) >= len(held)), 18
    )
    columns = int(room.w // (side + 6))
    for index, (key, level) in enumerate(held[: columns * int(room.h // (side + 6))]):
        row, column = divmod(index, columns)
        box = Box(room.x + column * (side + 6), room.y + row * (side + 6), side, side)
        held_icon(ui, content, box, key, level, view)


def build_strip(ui: Ui, app: AppContext, view: View) -> None:
    """The build and the purse, along the foot of a choice."""
    ui.rect(BLEED.row(4650, 4000), theme.INK, 0.9)
    ui.rect(BLEED.row(4648, 2), theme.BRONZE)
    content = app.content
    hero = content.hero[view.hero.id]
    ui.picture(app.art.hero_sprite_id(view.hero.id), Box(24, 652, 66, 66))
    ui.text(hero.name, Box(98, 660, 170, 28), theme.HEADING)
    health = (
        f"{format_amount(max(view.health.current, 0))}/{format_amount(view.stat('max_health'))}"
    )
    ui.text(f"{tr('HP')} {health}", Box(98, 688, 170, 20), theme.SMALL)
    ui.text(tr("Skills"), Box(262, 672, 58, 22), theme.LABEL, "right")
    held = skills(view.build.levels)[:4]
    for index in range(4):
        box = Box(330 + index * 50, 660, 42, 42)
        if index < len(held):
            held_icon(ui, content, box, held[index][0], held[index][1], view, mouse_only=True)
            level_marks(ui, box, held[index][1], view.max_level(held[index][0]))
        else:
            ui.slot(box, None)
    ui.text(tr("Perks"), Box(534, 672, 58, 22), theme.LABEL, "right")
    held = passives(view.build.levels)
    side, step, columns = (42, 48, 11) if len(held) <= 11 else (26, 29, 18)
    for index, (key, level) in enumerate(held[-2 * columns :]):
        row, column = divmod(index, columns)
        box = Box(602 + column * step, 660 + row * step - (side < 42) * 3, side, side)
        held_icon(ui, content, box, key, level, view, mouse_only=True)
    for index in range(len(held), 11):
        ui.slot(Box(602 + index * step, 660, side, side), None)
    ui.picture(coin_sprite(content), Box(1136, 666, 34, 34))
    ui.text(
        format_amount(int(view.progression.gold)),
        Box(1174, 668, 104, 28),
        theme.HUD_LARGE.coloured(theme.GOLD),
    )
