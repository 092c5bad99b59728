"""The local boards."""

from datetime import date
from typing import NamedTuple

from data.content import Content
from data.schema.progress.calendar import BoardDef, Step
from data.schema.progress.goals import Reward
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of, period_of
from game.profile.core.scoring import BoardScore, marks_reached, score_of
from game.profile.core.transaction import ProfileTransaction
from game.profile.store.state import ProfileState, RunRecord


class LocalBoardRow(NamedTuple):
    hero: str
    score: int
    """A wave, whole seconds or kills, as the board's `by` says."""
    ticks: int
    record: RunRecord | None
    """None on a board of kills, which has a row for each hero."""


class LocalBoard(NamedTuple):
    key: str
    ends: float | None
    rows: list[LocalBoardRow]
    best: int | None
    """The score that its marks are held against: for kills, the total."""
    reached: list[Step]
    """Those of the board's `marks` that this period has earned."""


class LocalBoards:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def current(self, rows: int = 10) -> list[LocalBoard]:
        """Each board in its present period, in order."""
        boards = self._context.content.board
        return [self._table(name, rows) for name in sorted(boards, key=lambda n: boards[n].order)]

    def pay_prize(self, receipt: str, board: str, reward: Reward) -> bool:
        """Pays a server's prize once, leaving out any unlock but a title or frame of the content.
        True once its receipt is on disk."""

        def pay(tx: ProfileTransaction) -> None:
            content = tx.content
            known = {f"{k}.{name}" for k in ("title", "frame") for name in getattr(content, k)}
            unlocks = tuple(dict.fromkeys(key for key in reward.unlocks if key in known))
            if tx.once(f"server.{receipt}"):
                key = f"board.{board}" if board in content.board else ""
                tx.pay("board", key, reward.model_copy(update={"unlocks": unlocks}))

        self._context.change(pay)
        return self._context.store.all_saved

    def _table(self, name: str, limit: int) -> LocalBoard:
        context = self._context
        board, day = context.content.board[name], day_of(context.clock())
        sheet, span = (
            _period_key(context.content, name, day),
            period_of(context.content, board, day),
        )
        if board.by == "kills":
            kills = context.state.kills.get(sheet, {})
            heroes = sorted(kills, key=lambda hero: -kills[hero])
            rows = [LocalBoardRow(hero, kills[hero], 0, None) for hero in heroes]
            best = sum(kills.values()) or None
        else:
            records = context.store.read(lambda tables: tables.best(sheet, limit))
            scored = [(score, one) for one in records if (score := _score(board, one))]
            scored.sort(key=lambda pair: pair[0].rank)
            rows = [
                LocalBoardRow(one.result.hero, score.value, score.ticks, one)
                for score, one in scored
            ]
            best = rows[0].score if rows else None
        reached = marks_reached(board, best) if best else []
        return LocalBoard(f"board.{name}", span and span.ends, rows[:limit], best, reached)


def enter_run(tx: ProfileTransaction, record: RunRecord, kills: int) -> bool:
    """Puts a run on the boards of the day that it began, and says whether it leads one."""
    state, leads = tx.state, False
    for name, board in tx.content.board.items():
        if not (score := _score(board, record)):
            continue
        sheet = _period_key(tx.content, name, day_of(record.started))
        if board.by == "kills":
            heroes = state.kills.setdefault(sheet, {})
            heroes[record.result.hero] = heroes.get(record.result.hero, 0) + kills
            state.standings[sheet] = sum(heroes.values())
            continue
        tx.tables.put_score(sheet, score.rank, record.id)
        if [one.id for one in tx.tables.best(sheet, 1)] == [record.id]:
            state.standings[sheet], leads = score.value, True
    pay_ended_periods(tx)
    return leads


def pay_ended_periods(tx: ProfileTransaction) -> None:
    """Pays the marks of each period that has ended, and of the boards that never do."""
    content, today = tx.content, day_of(tx.now)
    for sheet, best in list(tx.state.standings.items()):
        name, _, first = sheet.rpartition("@")
        if not (board := content.board.get(name)):
            continue
        span = period_of(content, board, date.fromisoformat(first) if first else today)
        if span and today < span.after:
            continue
        del tx.state.standings[sheet]
        for mark in marks_reached(board, best):
            if tx.once(f"board.{sheet}#{mark.at}"):
                tx.pay("board", f"board.{name}", mark.reward)


def count_honours(content: Content, state: ProfileState, day: date) -> int:
    """The marks reached on the boards of kills."""
    return sum(
        len(
            marks_reached(board, sum(state.kills.get(_period_key(content, name, day), {}).values()))
        )
        for name, board in content.board.items()
        if board.by == "kills"
    )


def _period_key(content: Content, name: str, day: date) -> str:
    span = period_of(content, content.board[name], day)
    return f"{name}@{span.first if span else ''}"


def _score(board: BoardDef, record: RunRecord) -> BoardScore | None:
    return score_of(board, record.result, record.ranked, record.earned.cleared_ticks)
