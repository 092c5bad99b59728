"""Watching and saving replays."""

import zlib
from pathlib import Path

from game.profile import RunRecord
from game.replay import Playback, Replay, ReplayError, write_replay
from game.replay_packs import content_of_replay
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.routes.run import ReplayRoute, ResultsRoute


def watch_replay(app: AppContext, replay: Replay, come_back: bool = False) -> None:
    """Plays a replay. It ends at its own results or, with `come_back`, at the screens that are open
    now. If it used other packs, or other versions of them, those are loaded meanwhile."""
    borrowed = replay.incompatibility(app.untranslated_content) and content_of_replay(replay)
    if borrowed:
        app.borrow_packs(borrowed)
    try:
        playback = Playback(app.untranslated_content, replay)
        route = ReplayRoute(replay, playback, restores_packs=come_back and bool(borrowed))
    except ReplayError as error:
        show_unplayable(app, replay, error)
    else:
        (app.router.suspend_for if come_back else app.router.replace)(route)


def watch_record(app: AppContext, record: RunRecord) -> None:
    if replay := stored_replay(app, record):
        watch_replay(app, replay, come_back=True)


def show_unplayable(app: AppContext, replay: Replay, error: ReplayError) -> None:
    """Shows a replay's results, and why it cannot be played."""
    why = str(error)
    app.router.replace(ResultsRoute(replay.result, warning=f"{why[:1].upper()}{why[1:]}."))


def stored_replay(app: AppContext, record: RunRecord) -> Replay | None:
    """Returns the run's replay, or warns that it was not kept."""
    if not (replay := app.profile.history.replay(record)):
        app.warn(tr("This run has no replay. The newest runs and the records keep theirs."))
    return replay


def save_replay(app: AppContext, replay: Replay) -> Path | None:
    """Writes it to the player's folder, under a name that is unique to the run."""
    name = (
        f"replays/{replay.result.seed}-{zlib.crc32(replay.result.state_hash.encode()):08x}.replay"
    )
    return app.save_file(name, lambda path: write_replay(path, replay))
