"""Pays for a run. If the same run is paid for again, only what it has gained since is paid."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from components.checkpoint import Piece
from data.schema.progress.goals import Reward
from game.profile import boards
from game.profile.core.goals import CountedEvent, GoalContext, one_per_counter
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.goal_progress import GoalProgress
from game.profile.marks import raise_marks
from game.profile.sharing import Highlight
from game.profile.siege import loot_payout, stars
from game.profile.store.state import ProfileState, RunEarnings, RunRecord


class RunSummary(NamedTuple):
    """What the results screen shows. `record` is None if the run earned nothing."""

    record: RunRecord | None
    notices: list[RewardNotice]
    """Banked gold has the cause `bank`."""
    highlights: list[Highlight]
    """What the player can make a share card of, the best first."""
    chest: bool
    """Whether the run earned a chest of gems."""
    nearest: GoalProgress | None
    """The unlock that is now nearest."""
    loot: Sequence[Piece] = ()
    """The pieces kept, the best first. An `overflow` notice says if they overfill the armoury."""
    new_stars: int = 0

    @property
    def gold(self) -> int:
        return sum(notice.reward.gold for notice in self.notices)

    @property
    def gems(self) -> int:
        return sum(notice.reward.gems for notice in self.notices)


class Payout(NamedTuple):
    broken_records: list[str]
    """The personal bests that the run beat: `wave`, `kills` or `clear`."""
    loot: list[Piece]
    new_stars: int


def pay_for_run(tx: ProfileTransaction, record: RunRecord, replay: bytes | None = None) -> Payout:
    """Pays for a run, and puts it in the history and on the boards."""
    earlier = tx.tables.record(record.id)
    earned, paid = record.earned, earlier.earned if earlier else RunEarnings()
    _count_run(tx.state, record, earlier)
    _pay_gains(tx, record, paid)
    raise_marks(tx, record)
    loot = loot_payout.pay_loot(tx, record, paid)
    new_stars = stars.award(tx, record.result)

    kept: dict[str, object] = {"earned": _merge_earnings(earned, paid, loot)}
    if earlier:
        kept |= {"rating": earlier.rating, "shared": earlier.shared}
        tx.tables.delete_scores(record.id)
        if earlier.result.ticks > record.result.ticks:
            # Two copies of the game played it, and the history keeps the one that went further.
            record, replay = earlier, None
    tx.tables.put_record(record.model_copy(update=kept))
    tx.tables.delete_save(record.id)

    leads_a_board = boards.enter_run(tx, record, max(0, earned.kills - paid.kills))
    broken_records = _update_personal_bests(tx, record)
    if replay:
        tx.tables.put_replay(record.id, replay, kept=leads_a_board or bool(broken_records))
    tx.pay_completed_goals(record.started)
    return Payout(broken_records, loot, new_stars)


def pay_for_events(
    tx: ProfileTransaction, record: RunRecord, events: Iterable[tuple[CountedEvent, GoalContext]]
) -> None:
    """Pays for a run that no session followed, from the events that goals count."""
    record, goals = record.model_copy(deep=True), defaultdict(list)
    for active in one_per_counter(tx.unfinished_goals(record.started)):
        goals[active.definition.on].append(active)
    for event, situation in events:
        for active in goals[event.on]:
            active.add_event(event, situation, record.earned.counts)
    pay_for_run(tx, record)


def _count_run(state: ProfileState, record: RunRecord, earlier: RunRecord | None) -> None:
    """Counts the run and its outcome, each once."""
    if not earlier:
        state.runs += 1
    elif earlier.result.outcome != "stopped":
        return
    if record.result.outcome == "lost":
        state.losses += 1
    elif record.result.outcome == "won":
        state.losses = 0


def _pay_gains(tx: ProfileTransaction, record: RunRecord, paid: RunEarnings) -> None:
    """Pays the goal progress, discoveries, gold and chest that have not been paid before."""
    state, earned = tx.state, record.earned
    for active in one_per_counter(tx.unfinished_goals(record.started)):
        active.add_run(earned.counts, paid.counts, state.counts)
    tx.discover(earned.met)
    state.picked |= earned.picked
    state.learnt |= earned.learnt
    if earned.gold > paid.gold:
        tx.pay("bank", "", Reward(gold=earned.gold - paid.gold))
    if earned.cleared_ticks is not None and paid.cleared_ticks is None:
        state.chests.append(tx.now + tx.content.progress.gems.chest_seconds)


def _merge_earnings(earned: RunEarnings, paid: RunEarnings, loot: list[Piece]) -> RunEarnings:
    """All that has now been paid for the run, over every payment."""
    total = earned.model_copy(deep=True)
    total.gold, total.kills = max(earned.gold, paid.gold), max(earned.kills, paid.kills)
    total.cleared_ticks = earned.cleared_ticks or paid.cleared_ticks
    for name, amount in paid.counts.amounts.items():
        total.counts.amounts[name] = max(amount, total.counts.amounts.get(name, 0))
    total.loot = paid.loot + loot
    return total


def _update_personal_bests(tx: ProfileTransaction, record: RunRecord) -> list[str]:
    """Returns the bests that the run beat. Each mode, map and size of party has its own."""
    result, bests = record.result, tx.state.records
    scores = {"wave": result.wave, "kills": result.kills}
    if record.earned.cleared_ticks:
        scores["clear"] = -record.earned.cleared_ticks  # Negated, so that higher is better.
    size = f"party of {len(record.config.heroes)}" if record.config.party else None
    prefix = "/".join(filter(None, (result.mode, record.config.map, size)))
    broken = []
    for name, score in scores.items():
        key = f"{prefix}/{name}"
        if score > bests.setdefault(key, score):
            bests[key] = score
            broken.append(name)
    return broken
