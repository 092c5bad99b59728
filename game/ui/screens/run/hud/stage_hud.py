"""A stage's part of the HUD: the oil, the wave's time, and calling the next wave."""

import math
from collections.abc import Callable
from functools import partial

from components import events as run_events
from components.units import TICKS_PER_SECOND, ticks
from game.run import Run
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.captive_signs import CaptiveSigns
from game.ui.screens.run.hud.lantern_prompt import draw_lantern_prompt
from game.ui.screens.run.hud.message import BannerMessage
from game.ui.screens.run.hud.mode_hud import ModeHud
from game.ui.screens.run.hud.oil_gauge import OilGauge

TIMER = Box(472, 21, 380, 35)
BANNER_GAP_TICKS = {
    run_events.FlareStarted: ticks(240),
    run_events.BlackoutChanged: ticks(45),
    run_events.SurgeChanged: ticks(45),
}
"""One that comes again this soon after its banner gets only a note."""


class StageHud(ModeHud):
    def __init__(self, app: AppContext, run: Run) -> None:
        assert run.view.stage and run.view.light and run.view.horde
        super().__init__(app, run)
        self._horde = run.view.horde
        self._gauge = OilGauge(run.view, run.view.light, run.view.stage.light)
        self._next_banner_at: dict[type, int] = {}
        captive = run.config.captive
        self._captive = CaptiveSigns(app, run.view, captive) if captive else None

    def on_events(self, events: list[run_events.Event]) -> None:
        view = self._view
        if view.stage and view.light and any(type(e) is run_events.ActStarted for e in events):
            self._gauge = OilGauge(view, view.light, view.stage.light)

    def banner_for(self, event: run_events.Event) -> BannerMessage | None:
        if isinstance(event, run_events.ActStarted):
            stage = self._app.content.stage[event.stage]
            act = tr("Act {number}", number=event.number)
            return BannerMessage(stage.name, theme.GOLD, act, urgent=True, grand=True)
        if self._captive and (announcement := self._captive.banner_for(event)):
            return announcement
        if self._run.tick < self._next_banner_at.get(type(event), 0):
            return None
        if banner := self._message_for(event):
            self._next_banner_at[type(event)] = self._run.tick + BANNER_GAP_TICKS[type(event)]
        return banner

    def note_for(self, event: run_events.Event) -> BannerMessage | None:
        match event:
            case run_events.SurgeChanged("broke"):
                return BannerMessage(tr("The surge is broken"), theme.LIME)
            case run_events.BeaconChanged(lit=False) if self._view.light and self._view.light.oil:
                return BannerMessage(tr("A beacon has gone out"), theme.MIST)
            case run_events.WaveCalled(gold):
                text = tr("Called early: +{gold}", gold=format_amount(gold))
                return BannerMessage(text, theme.GOLD, icon=coin_sprite(self._app.content))
        return self._message_for(event)

    def update(self, seconds: float) -> None:
        self._gauge.update(seconds)

    def draw(self, ui: Ui) -> None:
        if self._captive:
            self._captive.draw(ui)
        self._gauge.draw(ui, self._app.settings.flashes)
        upper, lower = Box(272, 19, 152, 20), Box(272, 37, 152, 20)
        ui.text(self.wave_label(), upper.column(0, 106), theme.HUD.coloured(theme.CREAM))
        ui.text(format_ticks(self._run.tick), upper, theme.HUD, "right")
        self.draw_kills(ui, lower)
        if not self._view.bosses():
            self._draw_timer(ui)

    def draw_controls(self, ui: Ui, command: Callable[[str], object]) -> None:
        draw_lantern_prompt(ui, self._view, command)
        if not self._horde.may_call or self._view.bosses():
            return
        box = TIMER.row(0, 27)
        call = FocusTarget("sally", box, partial(command, "sally"), mouse_only=True)
        edge = theme.mix(theme.BRONZE, theme.GOLD, 0.5 + 0.5 * math.sin(ui.time * 4))
        ui.panel(box, theme.WHITE if ui.focus.add(call) else edge, theme.WOOD)
        area = box.inset(6, 0)
        area = area.column(ui.keycap(area.x, area.cy, "sally", 20, anchor=0) + 8)
        ui.text(tr("Call the next wave"), area.column(0, area.w - 130), theme.HEADING.sized(18))
        ui.picture(coin_sprite(self._app.content), area.column(-128, 24))
        gold = f"+{format_amount(self._view.call_gold())}"
        ui.text(gold, area.column(-102, 54), theme.HUD.coloured(theme.GOLD))
        ui.text(_countdown(self._view.wave_seconds_left()), area.column(-48), theme.HUD, "right")

    def _draw_timer(self, ui: Ui) -> None:
        content, waves = self._app.content, self._view.waves
        mode = self._run.view.mode
        if mode.spawning == "continuous":
            return
        line, bar = TIMER.row(2, 22), TIMER.row(30, 4)
        left, whole = self._view.wave_seconds_left(), content.rules.waves.seconds
        label, colour = tr("NEXT WAVE"), theme.MIST
        if waves.wave is None:
            left = max(waves.next_wave_at - self._run.tick, 0) / TICKS_PER_SECOND
            label, colour, whole = tr("REST"), theme.LIME, content.rules.waves.rest_seconds
        elif self._view.boss_awaited():
            ui.text(tr("A boss is coming"), TIMER, theme.HEADING.coloured(theme.ORANGE), "centre")
            return
        elif waves.number == self._view.last_wave:
            label, colour = tr("DAWN"), theme.GOLD
        ui.text(label, line, theme.HUD.coloured(colour))
        ui.text(_countdown(left), line, theme.HUD, "right")
        ui.rect(bar, theme.SLATE)
        ui.rect(bar.column(0, bar.w * min(left / max(whole, 1), 1)), colour)

    def _message_for(self, event: run_events.Event) -> BannerMessage | None:
        match event:
            case run_events.FlareStarted():
                detail = tr("The small burn, and the rest are stunned")
                return BannerMessage(tr("Flare!"), theme.GOLD, detail, icons.FLARE, urgent=True)
            case run_events.BlackoutChanged(began=True):
                detail = tr("The lantern is dry, and the night is faster")
                return BannerMessage(
                    tr("Blackout"), theme.DANGER, detail, icons.LANTERN, urgent=True
                )
            case run_events.SurgeChanged("came"):
                return BannerMessage(tr("A surge is coming"), theme.PINK)
        return None


def _countdown(seconds: float) -> str:
    return format_ticks(ticks(math.ceil(seconds)))
