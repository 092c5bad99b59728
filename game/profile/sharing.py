"""Which moments make a share card, and what sharing one pays."""

from random import Random
from typing import Literal, NamedTuple

from data.schema.progress.goals import Reward
from game.configs import make_config
from game.profile.ledger.aims import Fact
from game.profile.ledger.book import Book
from game.profile.ledger.ledger import Ledger, News
from game.profile.play.codes import challenge_code
from game.profile.store.state import Record


class Moment(NamedTuple):
    kind: Literal["record", "legendary", "hero", "achievement"]
    key: str
    """The card, hero or achievement as `KIND.ID`; for a record, `wave`, `kills` or `clear`."""
    code: str
    """The challenge code to print on the card."""
    record: Record | None = None


class Sharing:
    """A run's moments are in its `Summary`."""

    def __init__(self, book: Book) -> None:
        self._book = book

    def moment(self, key: str) -> Moment:
        """For a hero just bought, or an achievement met between runs. Its code is a fresh run."""
        content, (kind, _, name) = self._book.content, key.partition(".")
        code = challenge_code(content, make_config(content, hero=name if kind == "hero" else None))
        return Moment("hero" if kind == "hero" else "achievement", key, code)

    def share(self, moment: Moment) -> list[News]:
        """Call it once the card is saved. Gives what it paid: nothing, the second time."""
        return self._book.change_quietly(lambda ledger: _share(ledger, moment))[1]


def _share(ledger: Ledger, moment: Moment) -> None:
    if not _first_time(ledger, moment):
        return
    rules, owned = ledger.content.progress, ledger.state.owned
    ledger.happen(Fact("share", moment.key, tags=(moment.kind,)))
    if moment.kind == "record":
        ledger.pay("share", "", Reward(gems=rules.gems.shared_record))
    elif moment.kind != "achievement":
        prizes = rules.sharing.hero if moment.kind == "hero" else rules.sharing.draw
        left = [prize for prize in prizes if prize not in owned]
        if moment.kind == "legendary":
            Random(moment.code).shuffle(left)
        if won := (left or prizes)[:1]:
            ledger.pay("share", moment.key, Reward(unlocks=tuple(won)))


def _first_time(ledger: Ledger, moment: Moment) -> bool:
    state = ledger.state
    if moment.kind == "hero":
        return moment.key in state.owned and ledger.once(f"share/{moment.key}")
    if moment.kind == "achievement":
        return moment.key in state.done and ledger.once(f"share/{moment.key}")
    stored = ledger.tables.record(moment.record.id) if moment.record else None
    if not stored or moment.kind in stored.shared:
        return False
    stored.shared.add(moment.kind)
    ledger.tables.put_record(stored)
    return True
