"""Things that the player must be told or asked: bad settings, skipped packs, a crash."""

import platform
import traceback
from collections.abc import Sequence
from datetime import datetime

from game.replay import Replay, write_replay
from game.ui.app import App
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen


class NoticeScreen(Screen):
    def __init__(
        self, app: App, title: str, lines: Sequence[str], then: Callback | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.lines, self._then = title, lines, then or app.pop
        self._pages = Paginator("lines", rows=min(max(len(lines), 2), 5))

    def draw(self, ui: Ui) -> None:
        box = Box.around(640, 330, 940, 110 + 76 * min(max(len(self.lines), 2), 5))
        ui.button(Box.around(640, box.bottom + 44, 240, 46), tr("Continue"), self._then, main=True)
        for place, line in self._pages.cells(ui, ui.section(box, self.title), self.lines):
            ui.text(line, place, theme.BODY.sized(18), wrap=True)

    def command(self, name: str) -> bool:
        if name == "back":
            self._then()
        return name == "back"


class QuestionScreen(Screen):
    """It closes, and then does the deed if the player has said yes."""

    guarded = True

    def __init__(self, app: App, title: str, words: str, yes: str, deed: Callback) -> None:
        super().__init__(app)
        self.title, self.words, self._yes, self._deed = title, words, yes, deed

    def draw(self, ui: Ui) -> None:
        room = ui.section(Box.around(640, 340, 640, 250), self.title)
        ui.text(self.words, room.row(0, 120), theme.BODY.sized(20), "centre", wrap=True)
        no, yes = room.row(134, 46).spread(2, 260, 20)
        ui.button(yes, self._yes, self._agree, main=True)
        ui.button(no, tr("Cancel"), self.app.pop, "back")

    def _agree(self) -> None:
        self.app.pop()
        self._deed()


class CrashScreen(NoticeScreen):
    guarded = True


def report_crash(app: App, error: Exception) -> None:
    """Writes a log and the run's replay, and says where. A second crash on top ends the game."""
    if app.stack and isinstance(app.top, CrashScreen):
        raise SystemExit("Lanternhold has crashed. " + " ".join(app.top.lines))
    name = f"logs/crash-{datetime.now():%Y%m%d-%H%M%S}"
    log = f"{platform.platform()}, Python {platform.python_version()}\n"
    log += "".join(traceback.format_exception(error))
    replay = None
    if run := app.run:
        try:
            replay = app.keep(f"{name}.replay", lambda path: write_replay(path, Replay.of(run)))
        except Exception:
            log += f"\nThe replay could not be written:\n{traceback.format_exc()}"
    lines = [f"{type(error).__name__}: {error}"[:200]]
    if written := app.keep(f"{name}.log", lambda path: path.write_text(log, "utf-8")):
        lines.append(tr("The log is at {path}", path=written))
    if replay:
        lines.append(tr("The run's replay is at {path}", path=replay))
    app.go(CrashScreen(app, tr("Something went wrong"), lines, app.to_title))
