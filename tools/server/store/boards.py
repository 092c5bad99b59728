"""Which sheets a run goes on, and what they pay when they turn over."""

from datetime import date

from game.online.wire import Award
from game.profile.ledger.dates import live, period_of
from game.profile.ledger.scoring import Score, score_of
from game.result import Result
from tools.server.hall import Hall
from tools.server.store.database import Sql, new_id
from tools.server.store.sheet import Entrant, Sheet


def sheet_of(hall: Hall, sql: Sql, board: str, day: date) -> Sheet:
    span = period_of(hall.content, hall.content.board[board], day)
    return Sheet(sql, f"{board}@{span.first if span else ''}")


def scores_of(hall: Hall, result: Result, cleared_ticks: int | None) -> dict[str, Score]:
    """Of a ranked run, on each board that has a place for it."""
    return {
        name: score
        for name, board in hall.content.board.items()
        if (score := score_of(board, result, True, cleared_ticks))
    }


def enter(hall: Hall, sql: Sql, entrant: Entrant, board: str, score: Score, day: date) -> None:
    """On a board of kills the score adds to the player's; on any other it may replace it."""
    sheet = sheet_of(hall, sql, board, day)
    if hall.content.board[board].by == "kills":
        if not score.value and sheet.score(entrant.player):
            return
        total = sheet.score(entrant.player) + score.value
        score = Score(total, score.ticks, (-total, 0))
    sheet.offer(entrant, score)
    _book_payday(hall, sql, board, sheet, day)


def settle(hall: Hall, sql: Sql) -> None:
    """Awards the prizes of each sheet that has closed, once no run that came in time is waiting."""
    waiting = sql.value("SELECT min(received) FROM runs WHERE status = 'pending'")
    due = "SELECT sheet, ended FROM paydays WHERE NOT paid AND due <= ? ORDER BY due"
    for name, ended in sql.rows(due, waiting or hall.clock()):
        board = name.rpartition("@")[0]
        prizes = hall.prizes.get(board, [])
        for entry in Sheet(sql, name).top(prizes[-1].rank if prizes else 0):
            reward = next(prize.reward for prize in prizes if entry.rank <= prize.rank)
            award = Award(id=new_id(), board=board, rank=entry.rank, ended=ended, reward=reward)
            sql.change(
                "INSERT INTO awards (id, player, award) VALUES (?, ?, ?)",
                *(award.id, entry.player, award.model_dump_json()),
            )
        sql.change("UPDATE paydays SET paid = 1 WHERE sheet = ? AND ended = ?", name, ended)


def _book_payday(hall: Hall, sql: Sql, name: str, sheet: Sheet, day: date) -> None:
    content = hall.content
    board, grace = content.board[name], 0
    if span := period_of(content, board, day):
        spans = [span]
        modes = [content.mode[mode] for mode in board.modes or content.mode]
        if any(mode.daily_mutators is not None for mode in modes):
            grace = hall.limits.daily_grace_hours * 3600
    else:
        spans = list(live(content.season, day).values())
    for ended in (span.ends for span in spans):
        sql.change(
            "INSERT OR IGNORE INTO paydays (sheet, ended, due) VALUES (?, ?, ?)",
            *(sheet.name, ended, ended + grace),
        )
