"""One hero's health, mana, skills and statuses, in a quarter of the HUD's width."""

import math
from functools import cache
from typing import NamedTuple

from components.skills import SkillSlot
from components.units import TICKS_PER_SECOND
from game.ui.common.seat_widgets import draw_badge, seat_columns
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.draw_list import reused
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.gauges import draw_gauges
from game.ui.screens.run.hud.hud import TRAIL_SPEED
from game.ui.screens.run.hud.skill_bar import DIMMED
from game.view import View

ROW = Box(4, 656, 1272, 62)
PORTRAIT_WIDTH, ICON, ICON_STEP = 60, 24, 28
MOST_STATUSES = 3


class _Parts(NamedTuple):
    """Where a panel's parts go."""

    area: Box
    health: Box
    health_text: Box
    skills: tuple[Box, ...]
    ultimate: Box
    dash: Box
    gauge: Box
    statuses: tuple[Box, ...]


_Icon = tuple[str, theme.Colour, theme.Colour]
"""Its sprite, its edge and its tint."""


@cache
def hero_panels(count: int) -> tuple[Box, ...]:
    return tuple(seat_columns(ROW, count))


@cache
def _parts(box: Box) -> _Parts:
    """The skills run from the left. The ultimate and the dash keep to the right."""
    area = box.inset(4).column(PORTRAIT_WIDTH, box.w - PORTRAIT_WIDTH - 10)
    health, row = area.row(0, 19), area.row(area.h - ICON, ICON)
    dash, status = row.column(-ICON), Box(box.right - 4 - ICON, box.y - 52, ICON, ICON)
    return _Parts(
        area,
        health,
        health.inset(6, 0),
        tuple(row.column(n * ICON_STEP, ICON) for n in range(int(row.w // ICON_STEP) - 2)),
        dash.shifted(-ICON_STEP, 0),
        dash,
        Box(box.x + 38, box.y - 25, 176, 21),
        tuple(status.shifted(-n * ICON_STEP, 0) for n in range(MOST_STATUSES)),
    )


def ultimate_is_ready(view: View) -> bool:
    return view.health.current > 0 and any(
        slot.spell.role == "ultimate" and slot.ready_at <= view.clock.tick and _can_cast(view, slot)
        for slot in view.skills.slots
    )


class HeroPanel:
    def __init__(self, app: AppContext, view: View) -> None:
        self._app, self._view, self._trail = app, view, 0.0

    def update(self, seconds: float) -> None:
        self._trail = max(self._trail - seconds * TRAIL_SPEED, self._view.health.share)

    def draw(self, ui: Ui, box: Box) -> None:
        view, seat, parts = self._view, self._view.hero.seat, _parts(box)
        health = view.health.current, view.health.maximum
        down = health[0] <= 0
        alarmed = not down and health[0] / health[1] < 0.25 and ui.time % 0.6 < 0.3
        with ui.see_through(box, 6):
            _draw_frame(ui, box, seat, self._app.art.current_sprite_id(view), alarmed, down)
        # Any hero may walk behind the panel, and its owner must still be able to read it.
        ui.reuse(draw_badge, box.x + 16, box.y - 2, seat)
        if down:
            self._draw_ember(ui, parts.area)
            return
        self._draw_pools(ui, parts, *health)
        self._draw_skills(ui, parts)
        draw_gauges(ui, self._app, view, parts.gauge)
        self._draw_statuses(ui, parts.statuses)

    def _draw_ember(self, ui: Ui, area: Box) -> None:
        view = self._view
        warmth = next((ember.warmth for hero, ember in view.embers() if hero is view.hero), 0)
        ui.bar(area.row(0, 20), warmth, theme.ORANGE)
        ui.text(tr("RISING") if warmth else tr("DOWN"), area.row(0, 20), theme.HUD, "centre")
        ui.text(tr("A friend can raise you"), area.row(26, 24), theme.LABEL, "centre")

    def _draw_pools(self, ui: Ui, parts: _Parts, health: float, most: float) -> None:
        view, hero, bar = self._view, self._view.hero, parts.health
        ui.bar(bar, health / most, theme.BLOOD, self._trail)
        ui.text(
            _health_text(math.ceil(health), math.ceil(most)), parts.health_text, theme.HUD, "right"
        )
        if hero.blocks:
            ui.picture(icons.BLOCK, bar.column(2, 18))
            ui.text(str(hero.blocks), bar.column(22, 30), theme.HUD)
        pools = [
            (hero.shield, max(view.stat("max_shield"), hero.shield), theme.SILVER),
            (hero.mana, view.stat("max_mana"), theme.BLUE),
        ]
        pools = [pool for pool in pools if pool[1] > 0]
        width = bar.w // max(1, len(pools)) - 4
        filled = [(round(width * min(1, value / full)), colour) for value, full, colour in pools]
        _draw_strips(ui, bar, width, tuple(filled))

    def _draw_skills(self, ui: Ui, parts: _Parts) -> None:
        view = self._view
        ready = view.hero.dash_ready
        began = ready - round(view.dash_cooldown() * TICKS_PER_SECOND)
        sprite = icons.BLOCK if view.config.anchored else icons.DASH
        edge = theme.STEEL if ready > view.clock.tick else theme.GOLD
        ui.slot(parts.dash, sprite, edge)
        self._shade(ui, parts.dash, began, ready)
        skills = [slot for slot in view.skills.slots if slot.spell.role == "skill"]
        _draw_icons(ui, parts.skills, tuple(map(self._icon, skills)))
        for box, slot in zip(parts.skills, skills, strict=False):
            self._shade(ui, box, slot.cast_at, slot.ready_at)
        for slot in view.skills.slots:
            if slot.spell.role == "ultimate":
                if ultimate_is_ready(view):
                    ui.shape("glow", parts.ultimate.inset(-26), theme.ORANGE, 0.9, light=True)
                ui.slot(parts.ultimate, *self._icon(slot))
                self._shade(ui, parts.ultimate, slot.cast_at, slot.ready_at)

    def _icon(self, slot: SkillSlot) -> _Icon:
        view, sprite = self._view, icon_of(slot.spell.skill)
        if slot.ready_at > view.clock.tick:
            return sprite, theme.STEEL, theme.WHITE
        if view.lacks_mana(slot.spell):
            return sprite, theme.BLUE, DIMMED
        if view.is_usable(slot.spell):
            return sprite, theme.GOLD, theme.WHITE
        return sprite, theme.SLATE, DIMMED

    def _shade(self, ui: Ui, icon: Box, began: int, ready: int) -> None:
        """Darkens the share of an icon that its cooldown has left."""
        if (left := ready - self._view.clock.tick) > 0:
            height = (ICON - 4) * (left / (ready - began) if left < ready - began else 1)
            ui.rect(Box(icon.x + 2, icon.y + 2, ICON - 4, height), theme.INK, 0.75)

    def _draw_statuses(self, ui: Ui, boxes: tuple[Box, ...]) -> None:
        entries = map(self._app.content.entry, self._view.effects.active)
        shown = [entry for entry in entries if not getattr(entry, "hidden", False)]
        for box, entry in zip(boxes, shown[-MOST_STATUSES:], strict=False):
            with ui.see_through(box):
                ui.slot(box, icon_of(entry))


@reused
def _draw_frame(ui: Ui, box: Box, seat: int, portrait: str, alarmed: bool, down: bool) -> None:
    fill = theme.WINE if alarmed else theme.mix(theme.SEATS[seat], theme.INK, 0.88)
    ui.panel(box, theme.SEATS[seat], fill)
    ui.picture(portrait, box.inset(2).column(0, PORTRAIT_WIDTH), DIMMED if down else theme.WHITE)


@reused
def _draw_strips(
    ui: Ui, health: Box, width: float, filled: tuple[tuple[int, theme.Colour], ...]
) -> None:
    strips = health.row(22, 5).spread(len(filled), width, 4)
    for strip, (length, colour) in zip(strips, filled, strict=True):
        ui.rect(strip, theme.INK)
        ui.rect(strip.column(0, length), colour)


@reused
def _draw_icons(ui: Ui, boxes: tuple[Box, ...], looks: tuple[_Icon, ...]) -> None:
    for box, icon in zip(boxes, looks, strict=False):
        ui.slot(box, *icon)


def _health_text(health: int, most: int) -> str:
    return f"{format_amount(health)}/{format_amount(most)}"


def _can_cast(view: View, slot: SkillSlot) -> bool:
    return view.is_usable(slot.spell) and not view.lacks_mana(slot.spell)
