"""Watching a replay."""

from functools import partial
from pathlib import Path

from game.replay import Playback, Replay, ReplayError
from game.ui.common.replays import save_replay, show_unplayable, watch_replay
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.run import ResultsRoute
from game.ui.screens.run.run_screen import RunScreen

SPEEDS = (0.5, 1, 2, 4, 8)
CONTROLS_BOX = Box.around(640, 604, 812, 48)


class ReplayScreen(RunScreen):
    def __init__(
        self, app: AppContext, replay: Replay, playback: Playback, restores_packs: bool = False
    ) -> None:
        super().__init__(app, playback.run)
        self._replay, self._playback = replay, playback
        self._restores_packs = restores_packs
        self.speed, self.paused = 1.0, False
        self._saved: Path | None = None

    def update(self, seconds: float) -> None:
        try:
            if not self.paused:
                self.advance(seconds, self.speed, self._tick)
        except ReplayError as error:
            show_unplayable(self.app, self._replay, error)
        else:
            if self._playback.finished:
                self._finish()

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        with ui.see_through(CONTROLS_BOX):
            self._draw_controls(ui, CONTROLS_BOX)

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.BRONZE, theme.INK, 0.9)
        done = self.run.tick / max(self._playback.ticks, 1)
        ui.bar(Box(box.x, box.y - 12, box.w, 10), done, theme.ORANGE)
        length = f"{format_ticks(self.run.tick)} / {format_ticks(self._playback.ticks)}"
        ui.text(length, box.column(12, 136), theme.HUD)
        label = tr("Resume") if self.paused else tr("Pause")
        ui.button(box.inset(0, 7).column(150, 176), label, self._toggle_pause, "confirm")
        ui.text(
            f"× {self.speed:g}", box.column(360, 62), theme.HEADING.coloured(theme.GOLD), "centre"
        )
        for step, direction, x in ((-1, "left", box.x + 350), (1, "right", box.x + 432)):
            ui.shape("arrow", Box(x, box.cy - 7, step * 8, 14), theme.SILVER)
            area = Box.around(x, box.cy, 48, 48)
            ui.focus.add(
                FocusTarget(direction, area, partial(self._change_speed, step), shortcut=direction)
            )
        ui.button(box.inset(0, 7).column(458, 192), tr("Save a file"), self._save, "interact")
        if self._saved:
            text = tr("Saved as {path}", path=self._saved)
            style = theme.TextStyle("sans", 17, theme.LIME, outline=True)
            ui.text(text, Box(40, box.y - 62, 1200, 44), style, "centre", wrap=True)
        ui.button(box.inset(0, 7).column(658, 146), tr("Leave"), self._finish, "back")

    def command(self, name: str) -> bool:
        if name == "pause":
            self._toggle_pause()
        return name == "pause" or super().command(name)

    def interrupt(self) -> None:
        self.paused = True

    def _tick(self) -> bool:
        playback, tick = self._playback, self.run.tick
        while not playback.finished and self.run.tick == tick:
            self.on_events(playback.advance())
        return not playback.finished

    def _save(self) -> None:
        self._saved = save_replay(self.app, self._replay)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused

    def _change_speed(self, step: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + step, 0), len(SPEEDS) - 1)]

    def _finish(self) -> None:
        app, replay, finished = self.app, self._replay, self._playback.finished
        if self._restores_packs:
            app.restore_packs()
        app.audio.play_music("menu")
        if app.router.restore():
            return
        hits = self.mode_hud.last_hits() if finished else ()
        loot = self.mode_hud.loot_found() if finished else ()
        again = partial(watch_replay, app, replay)
        app.router.replace(ResultsRoute(replay.result, self.run, hits, loot, watch_replay=again))
