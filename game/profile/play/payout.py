"""Pays for a run. Paying for it again pays only what it has gained since."""

from collections.abc import Sequence
from typing import NamedTuple

from components.checkpoint import Piece
from data.schema.progress.goals import Reward
from game.profile import boards
from game.profile.ledger.aims import one_a_counter
from game.profile.ledger.ledger import Ledger, News
from game.profile.pursuits import Progress
from game.profile.sharing import Moment
from game.profile.siege import spoils
from game.profile.store.state import Earned, Record


class Summary(NamedTuple):
    """What the results screen shows. `record` is None if the run earned nothing."""

    record: Record | None
    news: list[News]
    """Banked gold has the cause `bank`."""
    moments: list[Moment]
    """Those that make a share card, the best first."""
    chest: bool
    """The run has earned a chest of gems."""
    nearest: Progress | None
    loot: Sequence[Piece] = ()
    """The pieces kept, the best first. If they overfill the armoury, there is `overflow` news."""

    @property
    def gold(self) -> int:
        return sum(news.reward.gold for news in self.news)

    @property
    def gems(self) -> int:
        return sum(news.reward.gems for news in self.news)


def pay_for(
    ledger: Ledger, record: Record, replay: bytes | None = None
) -> tuple[list[str], list[Piece]]:
    """Gives the names of the personal records that it broke, and the pieces that it paid."""
    state, earned = ledger.state, record.earned
    before = ledger.tables.record(record.id)
    paid = before.earned if before else Earned()
    state.runs += before is None
    if not before or before.result.outcome == "stopped":
        state.losses = {"lost": state.losses + 1, "won": 0}.get(record.result.outcome, state.losses)
    for aim in one_a_counter(ledger.open_aims(record.started)):
        aim.add(earned.counts, paid.counts, state.counts)
    ledger.meet(earned.met)
    state.picked |= earned.picked
    if earned.gold > paid.gold:
        ledger.pay("bank", "", Reward(gold=earned.gold - paid.gold))
    if earned.cleared_ticks is not None and paid.cleared_ticks is None:
        state.chests.append(ledger.now + ledger.content.progress.gems.chest_seconds)
    loot = spoils.bring_home(ledger, record, paid)
    most = _most(earned, paid)
    most.loot = paid.loot + loot
    if before and before.result.ticks > record.result.ticks:
        # Two copies of the game played it, and the history keeps the one that went further.
        record, replay = before, None
    kept = {"rating": before.rating, "shared": before.shared} if before else {}
    ledger.tables.put_record(record.model_copy(update=kept | {"earned": most}))
    ledger.tables.drop_save(record.id)
    if before:
        ledger.tables.drop_scores(record.id)
    leads = boards.enter(ledger, record, max(0, earned.kills - paid.kills))
    broken = _break_records(ledger, record)
    if replay:
        ledger.tables.put_replay(record.id, replay, kept=leads or bool(broken))
    ledger.settle(record.started)
    return broken, loot


def _most(earned: Earned, paid: Earned) -> Earned:
    most = earned.model_copy(deep=True)
    most.gold, most.kills = max(earned.gold, paid.gold), max(earned.kills, paid.kills)
    most.cleared_ticks = earned.cleared_ticks or paid.cleared_ticks
    for name, amount in paid.counts.amounts.items():
        most.counts.amounts[name] = max(amount, most.counts.amounts.get(name, 0))
    return most


def _break_records(ledger: Ledger, record: Record) -> list[str]:
    """Each mode has its own, and each map. The first run sets them, and breaks none."""
    result, cleared, bests = record.result, record.earned.cleared_ticks, ledger.state.records
    marks = {"wave": result.wave, "kills": result.kills}
    broken, field = [], "/".join(filter(None, (result.mode, record.config.map)))
    for name, mark in (marks | {"clear": -cleared} if cleared else marks).items():
        best = bests.get(key := f"{field}/{name}")
        bests[key] = mark if best is None else max(mark, best)
        if best is not None and mark > best:
            broken.append(name)
    return broken
