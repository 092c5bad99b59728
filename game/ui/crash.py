"""Reporting a crash."""

import platform
import traceback
from datetime import datetime

from game.replay import Replay, write_replay
from game.ui.app import App
from game.ui.i18n.language import tr
from game.ui.routes.dialogs import CrashRoute
from game.ui.screens.dialogs.notice import CrashScreen


def report_crash(app: App, error: Exception) -> None:
    """Writes a log and the run's replay, and says where. A second crash on top ends the game."""
    if app.router.screens and isinstance(app.top, CrashScreen):
        raise SystemExit("Lanternhold has crashed. " + " ".join(app.top.lines))
    name = f"logs/crash-{datetime.now():%Y%m%d-%H%M%S}"
    log = f"{platform.platform()}, Python {platform.python_version()}\n"
    log += "".join(traceback.format_exception(error))
    replay = None
    if run := app.run:
        try:
            replay = app.save_file(
                f"{name}.replay", lambda path: write_replay(path, Replay.of(run))
            )
        except Exception:
            log += f"\nThe replay could not be written:\n{traceback.format_exc()}"
    lines = [f"{type(error).__name__}: {error}"[:200]]
    if written := app.save_file(f"{name}.log", lambda path: path.write_text(log, "utf-8")):
        lines.append(tr("The log is at {path}", path=written))
    if replay:
        lines.append(tr("The run's replay is at {path}", path=replay))
    app.router.replace(CrashRoute(lines))
