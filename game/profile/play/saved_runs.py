"""Runs that are saved for Continue: finding one to resume, and ending them."""

from typing import NamedTuple

from components.checkpoint import Start
from components.config import RunConfig
from data.content import Content
from data.plugins import installed_features
from game.configs import checked
from game.profile.core.context import ProfileContext
from game.profile.core.transaction import ProfileTransaction
from game.profile.play.payout import pay_for_run
from game.profile.siege.run_setup import knows_saved_loot
from game.profile.store.state import SavedRun
from game.profile.store.tables import ProfileTables
from game.releases import ReleaseError, content_for


class ResumableRun(NamedTuple):
    saved: SavedRun
    content: Content
    """The content of the release that began the run."""
    config: RunConfig
    """It starts from the checkpoint."""


def find_resumable(context: ProfileContext) -> ResumableRun | None:
    """The newest saved run whose hero is alive and whose packs are loaded."""
    context.store.wait()
    for saved in context.store.read(ProfileTables.saves):
        if saved.fallen or saved.record.room:
            continue
        try:
            content = content_for(context.content, saved.record.rules)
            start = Start.model_validate(saved.checkpoint)
            config = checked(content, saved.record.config.model_copy(update={"start": start}))
        except (ValueError, ReleaseError):
            continue  # It needs a missing pack or feature, and stays saved until that returns.
        if knows_saved_loot(content, config):
            return ResumableRun(saved, content, config)
    return None


def end_runs_left(tx: ProfileTransaction) -> None:
    """Pays for each run that cannot be continued: it was left with its hero dead, or in a room."""
    for saved in tx.tables.saves():
        if saved.fallen or saved.record.room:
            _end_saved_run(tx, saved)


def end_saved_runs(tx: ProfileTransaction) -> None:
    """Pays for each saved run as it stood. One whose pack or feature is missing stays saved."""
    for saved in tx.tables.saves():
        _end_saved_run(tx, saved)


def _end_saved_run(tx: ProfileTransaction, saved: SavedRun) -> None:
    record = saved.record
    if not (record.split or set(record.config.packs) <= set(tx.content.packs)):
        return
    if not set(record.config.features) <= set(installed_features()):
        return
    if saved.fallen and record.result.outcome == "stopped":
        lost = record.result.model_copy(update={"outcome": "lost"})
        record = record.model_copy(update={"result": lost})
    pay_for_run(tx, record)
