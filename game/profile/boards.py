"""The local boards."""

from datetime import date
from typing import NamedTuple

from data.content import Content
from data.schema.progress.calendar import BoardDef, Step
from data.schema.progress.goals import Reward
from game.profile.ledger.book import Book
from game.profile.ledger.dates import day_of, period_of
from game.profile.ledger.ledger import Ledger
from game.profile.ledger.scoring import Score, marks_reached, score_of
from game.profile.store.state import Record, State


class Row(NamedTuple):
    hero: str
    score: int
    """A wave, whole seconds or kills, as the board's `by` says."""
    ticks: int
    record: Record | None
    """None on a board of kills, which has a row for each hero."""


class Table(NamedTuple):
    key: str
    ends: float | None
    rows: list[Row]
    best: int | None
    """The score that its marks are held against: for kills, the total."""
    reached: list[Step]
    """Those of the board's `marks` that this period has earned."""


class Boards:
    def __init__(self, book: Book) -> None:
        self._book = book

    def tables(self, rows: int = 10) -> list[Table]:
        """Each board in its present period, in order."""
        boards = self._book.content.board
        return [self._table(name, rows) for name in sorted(boards, key=lambda n: boards[n].order)]

    def receive(self, receipt: str, board: str, reward: Reward) -> bool:
        """Pays a server's prize once, leaving out any unlock but a title or frame of the content.
        True once its receipt is on disk."""

        def pay(ledger: Ledger) -> None:
            content = ledger.content
            known = {f"{k}.{name}" for k in ("title", "frame") for name in getattr(content, k)}
            unlocks = tuple(dict.fromkeys(key for key in reward.unlocks if key in known))
            if ledger.once(f"server.{receipt}"):
                key = f"board.{board}" if board in content.board else ""
                ledger.pay("board", key, reward.model_copy(update={"unlocks": unlocks}))

        self._book.change(pay)
        return self._book.store.all_saved

    def _table(self, name: str, limit: int) -> Table:
        book = self._book
        board, day = book.content.board[name], day_of(book.clock())
        sheet, span = _sheet(book.content, name, day), period_of(book.content, board, day)
        if board.by == "kills":
            kills = book.state.kills.get(sheet, {})
            heroes = sorted(kills, key=lambda hero: -kills[hero])
            rows = [Row(hero, kills[hero], 0, None) for hero in heroes]
            best = sum(kills.values()) or None
        else:
            records = book.store.read(lambda tables: tables.best(sheet, limit))
            scored = [(score, one) for one in records if (score := _score(board, one))]
            scored.sort(key=lambda pair: pair[0].rank)
            rows = [Row(one.result.hero, score.value, score.ticks, one) for score, one in scored]
            best = rows[0].score if rows else None
        reached = marks_reached(board, best) if best else []
        return Table(f"board.{name}", span and span.ends, rows[:limit], best, reached)


def enter(ledger: Ledger, record: Record, kills: int) -> bool:
    """Puts a run on the boards of the day that it began, and says whether it leads one."""
    state, leads = ledger.state, False
    for name, board in ledger.content.board.items():
        if not (score := _score(board, record)):
            continue
        sheet = _sheet(ledger.content, name, day_of(record.started))
        if board.by == "kills":
            heroes = state.kills.setdefault(sheet, {})
            heroes[record.result.hero] = heroes.get(record.result.hero, 0) + kills
            state.standings[sheet] = sum(heroes.values())
            continue
        ledger.tables.put_score(sheet, score.rank, record.id)
        if [one.id for one in ledger.tables.best(sheet, 1)] == [record.id]:
            state.standings[sheet], leads = score.value, True
    turn_over(ledger)
    return leads


def turn_over(ledger: Ledger) -> None:
    """Pays the marks of each period that has ended, and of the boards that never do."""
    content, today = ledger.content, day_of(ledger.now)
    for sheet, best in list(ledger.state.standings.items()):
        name, _, first = sheet.rpartition("@")
        if not (board := content.board.get(name)):
            continue
        span = period_of(content, board, date.fromisoformat(first) if first else today)
        if span and today < span.after:
            continue
        del ledger.state.standings[sheet]
        for mark in marks_reached(board, best):
            if ledger.once(f"board.{sheet}#{mark.at}"):
                ledger.pay("board", f"board.{name}", mark.reward)


def honours(content: Content, state: State, day: date) -> int:
    """The marks reached on the boards of kills."""
    return sum(
        len(marks_reached(board, sum(state.kills.get(_sheet(content, name, day), {}).values())))
        for name, board in content.board.items()
        if board.by == "kills"
    )


def _sheet(content: Content, name: str, day: date) -> str:
    span = period_of(content, content.board[name], day)
    return f"{name}@{span.first if span else ''}"


def _score(board: BoardDef, record: Record) -> Score | None:
    return score_of(board, record.result, record.ranked, record.earned.cleared_ticks)
