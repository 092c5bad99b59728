"""Share cards: what can be put on one, and the reward for sharing it."""

from random import Random
from typing import Literal, NamedTuple

from data.content import Content
from data.schema.progress.goals import Reward
from game.configs import make_config
from game.profile.challenge_codes import challenge_code
from game.profile.core.context import ProfileContext
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.store.state import RunRecord


class Highlight(NamedTuple):
    """Something that the player can make a share card of."""

    kind: Literal["record", "legendary", "hero", "achievement"]
    key: str
    """The card, hero or achievement as `KIND.ID`. For a record it is `wave`, `kills` or `clear`."""
    code: str
    """The challenge code to print on the card."""
    record: RunRecord | None = None


class Sharing:
    """Pays for share cards. A run's own highlights are in its `RunSummary`."""

    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def highlight(self, key: str) -> Highlight:
        """The highlight for a hero or achievement gained between runs. Its code starts a new
        run."""
        content, (kind, _, name) = self._context.content, key.partition(".")
        code = challenge_code(content, make_config(content, hero=name if kind == "hero" else None))
        return Highlight("hero" if kind == "hero" else "achievement", key, code)

    def share(self, highlight: Highlight) -> list[RewardNotice]:
        """Pays for a card that has been saved, and returns the rewards. A highlight pays once."""
        return self._context.change_returning_notices(lambda tx: _pay_for_sharing(tx, highlight))[1]


def run_highlights(
    content: Content, record: RunRecord, broken_records: list[str], notices: list[RewardNotice]
) -> list[Highlight]:
    """The highlights of a run that has just been paid for, the best first."""
    code = challenge_code(content, record.config)
    highlights = [Highlight("record", name, code, record) for name in broken_records[:1]]
    unlocked = [key for notice in notices for key in notice.reward.unlocks]
    highlights += [
        Highlight("hero", key, code, record) for key in unlocked if key.startswith("hero.")
    ]
    if record.earned.legendary:
        highlights.append(Highlight("legendary", record.earned.legendary, code, record))
    achievements = [notice.key for notice in notices if notice.cause == "achievement"]
    return highlights + [Highlight("achievement", key, code, record) for key in achievements]


def _pay_for_sharing(tx: ProfileTransaction, highlight: Highlight) -> None:
    if not _mark_shared(tx, highlight):
        return
    rules, owned = tx.content.progress, tx.state.owned
    tx.count(CountedEvent("share", highlight.key, tags=(highlight.kind,)))
    if highlight.kind == "record":
        tx.pay("share", "", Reward(gems=rules.gems.shared_record))
    elif highlight.kind != "achievement":
        prizes = rules.sharing.hero if highlight.kind == "hero" else rules.sharing.draw
        unowned = [prize for prize in prizes if prize not in owned]
        if highlight.kind == "legendary":
            Random(highlight.code).shuffle(unowned)
        if won := (unowned or prizes)[:1]:
            tx.pay("share", highlight.key, Reward(unlocks=tuple(won)))


def _mark_shared(tx: ProfileTransaction, highlight: Highlight) -> bool:
    """Marks the highlight as shared, and returns whether it is earned and was not shared before."""
    state = tx.state
    if highlight.kind == "hero":
        return highlight.key in state.owned and tx.claim_once(f"share/{highlight.key}")
    if highlight.kind == "achievement":
        return highlight.key in state.done and tx.claim_once(f"share/{highlight.key}")
    stored = tx.tables.record(highlight.record.id) if highlight.record else None
    if not stored or highlight.kind in stored.shared:
        return False
    stored.shared.add(highlight.kind)
    tx.tables.put_record(stored)
    return True
