"""The bars above and below the field."""

import math
from collections.abc import Callable
from functools import partial

from components.events import Event
from components.units import NEVER, TICKS_PER_SECOND, ticks
from data.schema.stats import Stat
from game.run import Run
from game.ui.common.heat import draw_heat_badge
from game.ui.common.relic_icons import draw_relics
from game.ui.context import AppContext
from game.ui.i18n.content_text import tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.i18n.opening_text import opens_later_text
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.draw_list import reused
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.theme import CREAM, GOLD, HUD, HUD_LARGE, INK, ORANGE, WHITE
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.bar_backing import BAR_MARGIN, draw_bar_backing
from game.ui.screens.run.hud.boss_bar import BossBar
from game.ui.screens.run.hud.gauges import draw_gauges
from game.ui.screens.run.hud.merchant_sign import draw_merchant_sign
from game.ui.screens.run.hud.mode_hud import ModeHud
from game.ui.screens.run.hud.skill_bar import SkillBar
from systems.stats.stat_values import combine

PAUSE_BUTTON = Box(1238, 24, 32, 30)
TOP_BAR, BOTTOM_BAR = BLEED.row(0, 4060), BLEED.row(4658, 4000)
PORTRAIT, EFFECTS_ROW = Box(8, 644, 70, 70), Box(86, 612, 40, 40)
RELICS_ROW = Box(8, 66, 320, 40)
XP_BAR, LEVEL_BOX = Box(84, 3, 1192, 13), Box(4, 2, 76, 18)
HEAT_BADGE = Box(430, 20, 36, 36)
TRAIL_SPEED = 0.45
MAX_EFFECTS = 14
NO_MANA_SECONDS = 1.0
"""How long the mana bar's warning outlasts a shortage, so that it does not flicker."""


class Hud:
    def __init__(self, app: AppContext, run: Run, mode_hud: ModeHud) -> None:
        self._app, self._run, self._view = app, run, run.view
        self._skill_bar = SkillBar(app, run)
        self._mode_hud = mode_hud
        self._boss_bar, self._trail = BossBar(app, run.view), 0.0
        self._gold = self._view.progression.gold
        self._no_mana_left = 0.0

    @property
    def buttons(self) -> dict[str, Box]:
        return self._skill_bar.buttons

    def on_events(self, events: list[Event]) -> None:
        self._skill_bar.on_events(events)

    def update(self, seconds: float) -> None:
        self._mode_hud.update(seconds)
        self._boss_bar.update(seconds)
        self._gold += (self._view.progression.gold - self._gold) * min(seconds * 12, 1)
        self.update_heroes(seconds)

    def update_heroes(self, seconds: float) -> None:
        self._skill_bar.update(seconds)
        self._trail -= seconds * TRAIL_SPEED
        short = self._skill_bar.out_of_mana
        self._no_mana_left = NO_MANA_SECONDS if short else self._no_mana_left - seconds

    def draw(self, ui: Ui) -> None:
        draw_merchant_sign(ui, self._app.content, self._view)
        self.draw_top(ui)
        draw_bar_backing(ui, BOTTOM_BAR, 0)
        self._boss_bar.draw(ui)
        self._draw_combo(ui)
        self.draw_heroes(ui)

    def draw_heroes(self, ui: Ui) -> None:
        self._draw_health_and_mana(ui)
        self._draw_effects(ui)
        draw_gauges(ui, self._app, self._view)
        relics_row = RELICS_ROW.shifted(0, self._mode_hud.extra_height)
        draw_relics(ui, self._app.content, self._view.relics.held, relics_row)
        draw_heat_badge(ui, self._app.content, HEAT_BADGE, self._run.config, mouse_only=True)
        self._skill_bar.draw(ui)

    def draw_top(self, ui: Ui) -> None:
        draw_bar_backing(ui, TOP_BAR, TOP_BAR.h - 2)
        self._draw_progress(ui)
        self._mode_hud.draw(ui)

    def draw_pause_button(self, ui: Ui, pause: Callable[[], object]) -> None:
        hovered = ui.focus.add(FocusTarget("pause", PAUSE_BUTTON, pause, mouse_only=True))
        _draw_pause_sign(ui, hovered)

    def add_mouse_controls(self, ui: Ui, command: Callable[[str], object]) -> None:
        """Makes pause, dash, the ultimate and visiting clickable, for play by mouse alone."""
        self.draw_pause_button(ui, partial(command, "pause"))
        places = dict(self.buttons)
        if self._run.config.anchored and (name := self._visit_label()):
            x, y = field_to_page(self._view.position.x, self._view.position.y)
            box = places["interact"] = Box.around(x, y - 78, 230, 36)
            ui.panel(box, GOLD, INK, 0.92)
            area = box.inset(8, 0)
            area = area.column(ui.keycap(area.x, area.cy, "interact", anchor=0) + 4)
            ui.text(name, area, theme.HEADING.sized(18), "centre")
        for name, box in places.items():
            ui.focus.add(FocusTarget(name, box, partial(command, name), mouse_only=True))

    def _visit_label(self) -> str | None:
        """Returns what the visit key would do for an anchored hero, if anything."""
        view = self._view
        if landmarks := view.landmarks():
            return self._app.content.landmark[landmarks[0].id].name
        ready = view.prizes and view.clock.tick >= view.prizes.beacon_call_at
        if ready and view.light and view.light.oil and not all(b.flame for b in view.beacons()):
            return tr("Light a beacon")
        return None

    def _slowed_stats(self) -> set[str]:
        """Returns the stats that the dark lowers, unless something of the hero's makes it up."""
        if not self._view.stage or self._view.in_light():
            return set()
        lowered = {m.stat for m in self._view.stage.modifiers if m.when.in_light is False}
        return {name for name in lowered if self._factor_of_the_dark(name) < 1}

    def _factor_of_the_dark(self, name: Stat) -> float:
        held = self._view.sheet.modifiers.get(name, ())
        parts = ((m.op, value, 1) for m, value in held if m.when.in_light is False)
        return float(combine(1, parts))

    def _draw_progress(self, ui: Ui) -> None:
        view, content = self._view, self._app.content
        capped = view.progression.level >= view.level_cap()
        share = 1 if capped else view.progression.xp / view.xp_needed()
        ui.bar(XP_BAR, share, theme.BRONZE if capped else theme.SKY)
        _draw_tenths(ui)
        if capped:
            self._draw_next_step(ui, tr("Highest level"))
        elif later := next((one for one in view.openings_ahead() if one.level), None):
            self._draw_next_step(ui, opens_later_text(later.what, later.level))
        ui.panel(LEVEL_BOX, theme.BLUE, theme.NAVY)
        ui.text(tr("LV {level}", level=view.progression.level), LEVEL_BOX, HUD, "centre")
        _draw_top_icons(ui, coin_sprite(content))
        ui.text(format_amount(self._gold), Box(1130, 24, 104, 28), HUD_LARGE.coloured(GOLD))

    def _draw_next_step(self, ui: Ui, text: str) -> None:
        style = theme.TextStyle("bold", 14, CREAM, outline=True)
        ui.text(text, Box(XP_BAR.right - 306, 1, 300, 18), style, "right")

    def _draw_combo(self, ui: Ui) -> None:
        combo, loot = self._view.combo, self._app.content.rules.loot
        if combo.count < 2:
            return
        tier = sum(combo.count >= step for step in self._view.field.combo_tiers)
        colour = (WHITE, CREAM, GOLD, ORANGE, theme.PINK)[min(tier, 4)]
        left = (combo.breaks_at - self._view.clock.tick) / max(ticks(loot.combo_seconds), 1)
        ui.text(tr("COMBO"), Box(900, 24, 72, 24), HUD.coloured(CREAM), "right")
        with ui.moved(0, -2 if left > 0.97 else 0):
            ui.text(format_amount(combo.count), Box(980, 20, 110, 28), HUD_LARGE.coloured(colour))
        ui.rect(Box(910, 50, 140, 4), theme.SLATE)
        ui.rect(Box(910, 50, 140 * min(max(left, 0), 1), 4), ORANGE)

    def _draw_health_and_mana(self, ui: Ui) -> None:
        view, hero = self._view, self._view.hero
        max_health = view.stat("max_health")
        health = max(view.health.current, 0)
        alarmed = health < max_health / 4 and ui.time % 0.6 < 0.3
        portrait = self._app.art.current_sprite_id(view)
        with ui.see_through(PORTRAIT, BAR_MARGIN):
            ui.panel(PORTRAIT, theme.DANGER if alarmed else theme.BRONZE)
            ui.picture(portrait, PORTRAIT.inset(2))
        bar = Box(86, 668, 270, 21)
        self._trail = max(self._trail, health / max_health)
        ui.bar(bar, health / max_health, theme.BLOOD, self._trail)
        ui.text(tr("HP"), bar.inset(8, 0), HUD)
        ui.text(
            f"{format_amount(math.ceil(health))}/{format_amount(math.ceil(max_health))}",
            bar.inset(8, 0),
            HUD,
            "right",
        )
        short = self._no_mana_left > 0
        mana, mana_colour = (tr("NO MANA"), ORANGE) if short else (tr("MANA"), theme.BLUE)
        max_shield, slowed = max(view.stat("max_shield"), hero.shield), self._slowed_stats()
        pools = [
            (tr("SHIELD"), hero.shield, max_shield, theme.STEEL, "shield_recharge" in slowed),
            (mana, hero.mana, view.stat("max_mana"), mana_colour, "mana_regen" in slowed),
        ]
        pools = [pool for pool in pools if pool[2] > 0]
        boxes = bar.row(27, 19).spread(len(pools), 132 if len(pools) > 1 else 270, 6)
        for box, (name, value, full, colour, slow) in zip(boxes, pools, strict=True):
            ui.bar(box, value / full, theme.mix(colour, theme.PLUM, 0.7 * slow))
            width = ui.text(name, box.inset(7, 0), HUD)
            if slow:
                self._draw_slow_sign(ui, box, width)
            ui.text(format_amount(value), box.inset(7, 0), HUD, "right")
        if hero.blocks:
            ui.picture(icons.BLOCK, Box(362, 672, 36, 36))
            ui.text(str(hero.blocks), Box(362, 694, 40, 18), HUD, "right")

    def _draw_slow_sign(self, ui: Ui, bar: Box, label_width: float) -> None:
        ui.panel(bar, theme.VIOLET, None)
        room = bar.inset(7, 0).column(label_width + 6)
        ui.picture(icons.DARK, room.column(0, 16))
        if room.w > 160:
            ui.text(tr("SLOW"), room.column(20, 100), HUD.coloured(theme.PINK))
        tip = partial(Tooltip, tr("In the dark"), tr("Mana and shield recover slowly here."))
        ui.focus.add(FocusTarget(f"dark {bar.x}", bar, tip=tip, mouse_only=True))

    def _draw_effects(self, ui: Ui) -> None:
        content, now = self._app.content, self._view.clock.tick
        shown = [
            (key, effect)
            for key, effect in self._view.effects.active.items()
            if not getattr(content.entry(key), "hidden", False)
        ]
        for index, (key, effect) in enumerate(shown[:MAX_EFFECTS]):
            box = EFFECTS_ROW.shifted(index * 46, 0)
            left = effect.until - now
            fading = left < 3 * TICKS_PER_SECOND and ui.time % 0.4 < 0.15
            with ui.see_through(box), ui.moved(alpha=0.5 if fading else 1):
                edge = GOLD if key.startswith("buff.") else theme.STEEL
                ui.slot(box, icon_of(content.entry(key)), edge)
            if effect.until < NEVER:
                share = min(max(left / max(effect.until - effect.start, 1), 0), 1)
                ui.rect(Box(box.x + 2, box.bottom - 4, 36 * share, 3), theme.LIME)
            if effect.stacks > 1:
                ui.text(str(effect.stacks), Box(box.x - 10, box.y, 50, 16), HUD, "right")
            tooltip = partial(tooltip_for, content, key, effect.stacks)
            ui.focus.add(FocusTarget(key, box, tip=tooltip, mouse_only=True))


@reused
def _draw_pause_sign(ui: Ui, hovered: bool) -> None:
    ui.panel(PAUSE_BUTTON, GOLD if hovered else theme.STEEL)
    for left in (10, 18):
        ui.rect(Box(PAUSE_BUTTON.x + left, PAUSE_BUTTON.y + 8, 4, 14), theme.SILVER)


@reused
def _draw_tenths(ui: Ui) -> None:
    for tenth in range(1, 10):
        ui.rect(Box(XP_BAR.x + XP_BAR.w * tenth // 10, 5, 2, 9), INK, 0.6)


@reused
def _draw_top_icons(ui: Ui, coin: str) -> None:
    ui.picture(icons.LANTERN, Box(6, 21, 36, 36))
    ui.picture(coin, Box(1092, 22, 34, 34))
