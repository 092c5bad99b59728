"""Brings progress that release 1 stored to the scale of today's goals.

Release 1 had no stages, so all that it counted is worth each goal's or board's `off_stage`."""

from game.profile.core.dates import day_of
from game.profile.core.transaction import ProfileTransaction


def rescale_once(tx: ProfileTransaction) -> None:
    if tx.state.rescaled:
        return
    tx.state.rescaled = True
    _rescale_goals(tx)
    _rescale_boards(tx)


def _rescale_goals(tx: ProfileTransaction) -> None:
    saves, counts = tx.tables.saves(), [tx.state.counts]
    for saved in saves:
        counts += [saved.record.earned.counts, saved.earned_then.counts]
    factors = {
        active.counter: active.definition.off_stage
        for at in (tx.now, *(saved.record.started for saved in saves))
        for active in tx.goal_index.goals_for_day(day_of(at), tx.state)
    }
    for one in counts:
        one.amounts = {name: n * factors.get(name, 1) for name, n in one.amounts.items()}
    for saved in reversed(saves):
        tx.tables.put_save(saved)


def _rescale_boards(tx: ProfileTransaction) -> None:
    state = tx.state
    for key, by_hero in state.kills.items():
        if not (board := tx.content.board.get(key.rpartition("@")[0])):
            continue
        by_hero.update({hero: kills * board.off_stage for hero, kills in by_hero.items()})
        if key in state.standings:
            state.standings[key] *= board.off_stage
        for mark in board.marks:
            if paid_at := state.done.get(f"board.{key}#{mark.at // board.off_stage}"):
                state.done[f"board.{key}#{mark.at}"] = paid_at
