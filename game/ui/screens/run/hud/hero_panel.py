"""One hero's health, mana, skills and statuses, in a quarter of the HUD's width."""

import math

from components.skills import SkillSlot
from components.units import TICKS_PER_SECOND
from game.ui.common.seat_widgets import draw_badge, seat_columns
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.gauges import draw_gauges
from game.ui.screens.run.hud.hud import TRAIL_SPEED
from game.ui.screens.run.hud.skill_bar import DIMMED
from game.view import View

ROW = Box(4, 656, 1272, 62)
PORTRAIT_WIDTH, ICON, ICON_STEP = 60, 24, 28
MOST_STATUSES = 3


def hero_panels(count: int) -> list[Box]:
    return seat_columns(ROW, count)


def ultimate_is_ready(view: View) -> bool:
    return view.health.current > 0 and any(
        slot.spell.role == "ultimate" and _can_cast(view, slot) and slot.ready_at <= view.clock.tick
        for slot in view.skills.slots
    )


class HeroPanel:
    def __init__(self, app: AppContext, view: View) -> None:
        self._app, self._view, self._trail = app, view, 0.0

    def update(self, seconds: float) -> None:
        self._trail = max(self._trail - seconds * TRAIL_SPEED, self._view.health.share)

    def draw(self, ui: Ui, box: Box) -> None:
        view, seat = self._view, self._view.hero.seat
        down = view.health.current <= 0
        alarmed = not down and view.health.share < 0.25 and ui.time % 0.6 < 0.3
        area = box.inset(4).column(PORTRAIT_WIDTH, box.w - PORTRAIT_WIDTH - 10)
        with ui.see_through(box, 6):
            fill = theme.WINE if alarmed else theme.mix(theme.SEATS[seat], theme.INK, 0.88)
            ui.panel(box, theme.SEATS[seat], fill)
            portrait = self._app.art.current_sprite_id(view)
            ui.picture(
                portrait, box.inset(2).column(0, PORTRAIT_WIDTH), DIMMED if down else theme.WHITE
            )
        # Any hero may walk behind the panel, and its owner must still be able to read it.
        draw_badge(ui, box.x + 16, box.y - 2, seat)
        if down:
            self._draw_ember(ui, area)
            return
        self._draw_pools(ui, area.row(0, 27))
        self._draw_skills(ui, area.row(area.h - ICON, ICON))
        draw_gauges(ui, self._app, view, Box(box.x + 38, box.y - 25, 176, 21))
        self._draw_statuses(ui, Box(box.right - 4 - ICON, box.y - 52, ICON, ICON))

    def _draw_ember(self, ui: Ui, area: Box) -> None:
        view = self._view
        warmth = next((ember.warmth for hero, ember in view.embers() if hero is view.hero), 0)
        ui.bar(area.row(0, 20), warmth, theme.ORANGE)
        ui.text(tr("RISING") if warmth else tr("DOWN"), area.row(0, 20), theme.HUD, "centre")
        ui.text(tr("A friend can raise you"), area.row(26, 24), theme.LABEL, "centre")

    def _draw_pools(self, ui: Ui, box: Box) -> None:
        view, hero, bar = self._view, self._view.hero, box.row(0, 19)
        ui.bar(bar, view.health.share, theme.BLOOD, self._trail)
        health, most = (
            format_amount(math.ceil(n)) for n in (view.health.current, view.health.maximum)
        )
        ui.text(f"{health}/{most}", bar.inset(6, 0), theme.HUD, "right")
        if hero.blocks:
            ui.picture(icons.BLOCK, bar.column(2, 18))
            ui.text(str(hero.blocks), bar.column(22, 30), theme.HUD)
        pools = [
            (hero.shield, max(view.stat("max_shield"), hero.shield), theme.SILVER),
            (hero.mana, view.stat("max_mana"), theme.BLUE),
        ]
        pools = [pool for pool in pools if pool[1] > 0]
        strips = box.row(22, 5).spread(len(pools), box.w // max(1, len(pools)) - 4, 4)
        for strip, (value, full, colour) in zip(strips, pools, strict=True):
            ui.rect(strip, theme.INK)
            ui.rect(strip.column(0, round(strip.w * min(1, value / full))), colour)

    def _draw_skills(self, ui: Ui, row: Box) -> None:
        """The skills run from the left. The ultimate and the dash keep to the right."""
        view, dash = self._view, row.column(-ICON)
        ready = view.hero.dash_ready
        began = ready - round(view.dash_cooldown() * TICKS_PER_SECOND)
        self._draw_cooldown(
            ui, dash, icons.BLOCK if view.config.anchored else icons.DASH, began, ready
        )
        skills = [slot for slot in view.skills.slots if slot.spell.role == "skill"]
        for index, slot in enumerate(skills[: int(row.w // ICON_STEP) - 2]):
            self._draw_skill(ui, row.column(index * ICON_STEP, ICON), slot)
        for slot in view.skills.slots:
            if slot.spell.role == "ultimate":
                box = dash.shifted(-ICON_STEP, 0)
                if ultimate_is_ready(view):
                    ui.shape("glow", box.inset(-26), theme.ORANGE, 0.9, light=True)
                self._draw_skill(ui, box, slot)

    def _draw_skill(self, ui: Ui, box: Box, slot: SkillSlot) -> None:
        view, sprite = self._view, icon_of(slot.spell.skill)
        if slot.ready_at > view.clock.tick or _can_cast(view, slot):
            self._draw_cooldown(ui, box, sprite, slot.cast_at, slot.ready_at)
        else:
            ui.slot(box, sprite, theme.BLUE if view.lacks_mana(slot.spell) else theme.SLATE, DIMMED)

    def _draw_cooldown(self, ui: Ui, box: Box, sprite: str, began: int, ready: int) -> None:
        left, inner = max(0, ready - self._view.clock.tick), box.inset(2)
        ui.slot(box, sprite, theme.STEEL if left else theme.GOLD)
        ui.rect(inner.row(0, inner.h * min(left / max(ready - began, 1), 1)), theme.INK, 0.75)

    def _draw_statuses(self, ui: Ui, last: Box) -> None:
        entries = map(self._app.content.entry, self._view.effects.active)
        shown = [entry for entry in entries if not getattr(entry, "hidden", False)]
        for index, entry in enumerate(shown[-MOST_STATUSES:]):
            box = last.shifted(-index * ICON_STEP, 0)
            with ui.see_through(box):
                ui.slot(box, icon_of(entry))


def _can_cast(view: View, slot: SkillSlot) -> bool:
    return view.is_usable(slot.spell) and not view.lacks_mana(slot.spell)
