"""Which highlights make a share card, and what sharing one pays."""

from random import Random
from typing import Literal, NamedTuple

from data.schema.progress.goals import Reward
from game.configs import make_config
from game.profile.challenge_codes import challenge_code
from game.profile.core.context import ProfileContext
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.store.state import RunRecord


class Highlight(NamedTuple):
    kind: Literal["record", "legendary", "hero", "achievement"]
    key: str
    """The card, hero or achievement as `KIND.ID`; for a record, `wave`, `kills` or `clear`."""
    code: str
    """The challenge code to print on the card."""
    record: RunRecord | None = None


class Sharing:
    """A run's highlights are in its `Summary`."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def highlight(self, key: str) -> Highlight:
        """For a hero just bought, or an achievement met between runs. Its code is a fresh run."""
        content, (kind, _, name) = self._context.content, key.partition(".")
        code = challenge_code(content, make_config(content, hero=name if kind == "hero" else None))
        return Highlight("hero" if kind == "hero" else "achievement", key, code)

    def share(self, highlight: Highlight) -> list[RewardNotice]:
        """Call it once the card is saved. Gives what it paid: nothing, the second time."""
        return self._context.change_returning_notices(lambda tx: _pay_for_sharing(tx, highlight))[1]


def _pay_for_sharing(tx: ProfileTransaction, highlight: Highlight) -> None:
    if not _mark_shared(tx, highlight):
        return
    rules, owned = tx.content.progress, tx.state.owned
    tx.happen(CountedEvent("share", highlight.key, tags=(highlight.kind,)))
    if highlight.kind == "record":
        tx.pay("share", "", Reward(gems=rules.gems.shared_record))
    elif highlight.kind != "achievement":
        prizes = rules.sharing.hero if highlight.kind == "hero" else rules.sharing.draw
        left = [prize for prize in prizes if prize not in owned]
        if highlight.kind == "legendary":
            Random(highlight.code).shuffle(left)
        if won := (left or prizes)[:1]:
            tx.pay("share", highlight.key, Reward(unlocks=tuple(won)))


def _mark_shared(tx: ProfileTransaction, highlight: Highlight) -> bool:
    state = tx.state
    if highlight.kind == "hero":
        return highlight.key in state.owned and tx.once(f"share/{highlight.key}")
    if highlight.kind == "achievement":
        return highlight.key in state.done and tx.once(f"share/{highlight.key}")
    stored = tx.tables.record(highlight.record.id) if highlight.record else None
    if not stored or highlight.kind in stored.shared:
        return False
    stored.shared.add(highlight.kind)
    tx.tables.put_record(stored)
    return True
