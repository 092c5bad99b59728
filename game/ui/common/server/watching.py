"""Watching a run that the server keeps."""

from game.replay import Replay
from game.ui.common.replays import watch_replay
from game.ui.common.server.error_text import error_text
from game.ui.context import AppContext


def watch_fetched_replay(app: AppContext, replay: Replay) -> None:
    if replay.incompatibility(app.untranslated_content):
        app.refuse(error_text("content"))
    else:
        watch_replay(app, replay, come_back=True)
