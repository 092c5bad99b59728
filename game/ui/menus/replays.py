"""The replays of past runs, newest first."""

import re
from functools import cache, partial
from pathlib import Path

from game.replay import Replay, ReplayError, read_replay
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Target
from game.ui.kit.widgets import Pages, Ui
from game.ui.language import tr
from game.ui.play.results import HEADINGS
from game.ui.play.viewer import watch_replay
from game.ui.screen import Screen
from game.ui.wording import clock, entry_of, icon_of


class Replays(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        found = (app.folder / "replays").glob("*.replay") if app.folder else ()
        self._paths = sorted(found, reverse=True)
        self._pages, self._read = Pages("replays", rows=8), cache(_read)

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("Replays"), y=48)
        room = ui.section(Box(160, 104, 960, 536), tr("Past runs"))
        if not self._paths:
            ui.text(tr("Every run that you finish is kept here."), room, theme.BODY, "centre")
        for box, path in self._pages.cells(ui, room, self._paths):
            replay = self._read(path)
            watch = partial(watch_replay, self.app, replay) if replay else None
            place = ui.line(Target(path.name, box, watch), _dated(path), 0.3)
            if replay is None:
                ui.text(tr("This file is damaged."), place, theme.SMALL.inked(theme.ORANGE))
                continue
            result = replay.result
            hero, (title, colour) = (
                entry_of(self.content, f"hero.{result.hero}"),
                HEADINGS[result.outcome],
            )
            ui.picture(icon_of(hero), Box(place.x, box.cy - 22, 44, 44))
            ui.text(hero.name, place.column(52, 160), theme.HEADING.sized(20))
            ui.text(tr("WAVE {wave}", wave=result.wave), place.column(220, 110), theme.HUD)
            ui.text(clock(result.ticks), place.column(336, 80), theme.HUD)
            ui.text(tr(title), place.column(416), theme.LABEL.inked(colour), "right")
        self.back_button(ui)


def _read(path: Path) -> Replay | None:
    try:
        return read_replay(path)
    except (ReplayError, OSError):
        return None


def _dated(path: Path) -> str:
    return re.sub(r"^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d-\d+$", r"\1-\2-\3  \4:\5", path.stem)
