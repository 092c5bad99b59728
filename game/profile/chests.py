"""Chests of gems. They wait on a timer only while an advert could open them sooner."""

from data.schema.progress.goals import Reward
from game.profile.core.transaction import ProfileTransaction


def open_chests(tx: ProfileTransaction, at_once: bool) -> None:
    """Pays for those that are due, or for all."""
    for opens_at in [opens_at for opens_at in tx.state.chests if at_once or opens_at <= tx.now]:
        tx.state.chests.remove(opens_at)
        tx.pay("chest", "", Reward(gems=tx.content.progress.gems.chest))
