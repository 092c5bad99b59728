"""Pays for a run. Paying for it again pays only what it has gained since."""

from collections.abc import Sequence
from typing import NamedTuple

from components.checkpoint import Piece
from data.schema.progress.goals import Reward
from game.profile import boards
from game.profile.core.goals import one_per_counter
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.goal_progress import GoalProgress
from game.profile.sharing import Highlight
from game.profile.siege import loot_payout
from game.profile.store.state import RunEarnings, RunRecord


class RunSummary(NamedTuple):
    """What the results screen shows. `record` is None if the run earned nothing."""

    record: RunRecord | None
    notices: list[RewardNotice]
    """Banked gold has the cause `bank`."""
    highlights: list[Highlight]
    """Those that make a share card, the best first."""
    chest: bool
    """The run has earned a chest of gems."""
    nearest: GoalProgress | None
    loot: Sequence[Piece] = ()
    """The pieces kept, the best first. An `overflow` notice says if they overfill the armoury."""

    @property
    def gold(self) -> int:
        return sum(notices.reward.gold for notices in self.notices)

    @property
    def gems(self) -> int:
        return sum(notices.reward.gems for notices in self.notices)


def pay_for_run(
    tx: ProfileTransaction, record: RunRecord, replay: bytes | None = None
) -> tuple[list[str], list[Piece]]:
    """Gives the names of the personal records that it broke, and the pieces that it paid."""
    state, earned = tx.state, record.earned
    before = tx.tables.record(record.id)
    paid = before.earned if before else RunEarnings()
    state.runs += before is None
    if not before or before.result.outcome == "stopped":
        state.losses = {"lost": state.losses + 1, "won": 0}.get(record.result.outcome, state.losses)
    for aim in one_per_counter(tx.open_aims(record.started)):
        aim.add(earned.counts, paid.counts, state.counts)
    tx.meet(earned.met)
    state.picked |= earned.picked
    if earned.gold > paid.gold:
        tx.pay("bank", "", Reward(gold=earned.gold - paid.gold))
    if earned.cleared_ticks is not None and paid.cleared_ticks is None:
        state.chests.append(tx.now + tx.content.progress.gems.chest_seconds)
    loot = loot_payout.pay_loot(tx, record, paid)
    most = _merge_earnings(earned, paid)
    most.loot = paid.loot + loot
    if before and before.result.ticks > record.result.ticks:
        # Two copies of the game played it, and the history keeps the one that went further.
        record, replay = before, None
    kept = {"rating": before.rating, "shared": before.shared} if before else {}
    tx.tables.put_record(record.model_copy(update=kept | {"earned": most}))
    tx.tables.drop_save(record.id)
    if before:
        tx.tables.drop_scores(record.id)
    leads = boards.enter_run(tx, record, max(0, earned.kills - paid.kills))
    broken = _update_personal_bests(tx, record)
    if replay:
        tx.tables.put_replay(record.id, replay, kept=leads or bool(broken))
    tx.pay_completed_goals(record.started)
    return broken, loot


def _merge_earnings(earned: RunEarnings, paid: RunEarnings) -> RunEarnings:
    most = earned.model_copy(deep=True)
    most.gold, most.kills = max(earned.gold, paid.gold), max(earned.kills, paid.kills)
    most.cleared_ticks = earned.cleared_ticks or paid.cleared_ticks
    for name, amount in paid.counts.amounts.items():
        most.counts.amounts[name] = max(amount, most.counts.amounts.get(name, 0))
    return most


def _update_personal_bests(tx: ProfileTransaction, record: RunRecord) -> list[str]:
    """Each mode has its own, and each map. The first run sets them, and breaks none."""
    result, cleared, bests = record.result, record.earned.cleared_ticks, tx.state.records
    marks = {"wave": result.wave, "kills": result.kills}
    broken, field = [], "/".join(filter(None, (result.mode, record.config.map)))
    for name, mark in (marks | {"clear": -cleared} if cleared else marks).items():
        best = bests.get(key := f"{field}/{name}")
        bests[key] = mark if best is None else max(mark, best)
        if best is not None and mark > best:
            broken.append(name)
    return broken
