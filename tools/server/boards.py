"""Which sheets a run goes on, and what they pay when they turn over."""

from datetime import date

from game.online.protocol import Award
from game.profile.core.dates import active_on, period_of
from game.profile.core.scoring import BoardScore, score_of
from game.result import Result
from tools.server.context import ServerContext
from tools.server.store.database import SqlConnection, new_id
from tools.server.store.leaderboard import Entrant, LeaderboardPeriod


def leaderboard_on(
    server: ServerContext, sql: SqlConnection, board: str, day: date
) -> LeaderboardPeriod:
    span = period_of(server.content, server.content.board[board], day)
    return LeaderboardPeriod(sql, f"{board}@{span.first if span else ''}")


def scores_of(
    server: ServerContext, result: Result, cleared_ticks: int | None
) -> dict[str, BoardScore]:
    """Of a ranked run, on each board that has a place for it."""
    return {
        name: score
        for name, board in server.content.board.items()
        if (score := score_of(board, result, True, cleared_ticks))
    }


def enter_score(
    server: ServerContext,
    sql: SqlConnection,
    entrant: Entrant,
    board: str,
    score: BoardScore,
    day: date,
) -> None:
    """On a board of kills the score adds to the player's; on any other it may replace it."""
    sheet = leaderboard_on(server, sql, board, day)
    if server.content.board[board].by == "kills":
        if not score.value and sheet.score(entrant.player):
            return
        total = sheet.score(entrant.player) + score.value
        score = BoardScore(total, score.ticks, (-total, 0))
    sheet.offer(entrant, score)
    _schedule_prizes(server, sql, board, sheet, day)


def award_due_prizes(server: ServerContext, sql: SqlConnection) -> None:
    """Awards the prizes of each sheet that has closed, once no run that came in time is waiting."""
    waiting = sql.value("SELECT min(received) FROM runs WHERE status = 'pending'")
    due = "SELECT sheet, ended FROM paydays WHERE NOT paid AND due <= ? ORDER BY due"
    for name, ended in sql.rows(due, waiting or server.clock()):
        board = name.rpartition("@")[0]
        prizes = server.prizes.get(board, [])
        for entry in LeaderboardPeriod(sql, name).top(prizes[-1].rank if prizes else 0):
            reward = next(prize.reward for prize in prizes if entry.rank <= prize.rank)
            award = Award(id=new_id(), board=board, rank=entry.rank, ended=ended, reward=reward)
            sql.change(
                "INSERT INTO awards (id, player, award) VALUES (?, ?, ?)",
                *(award.id, entry.player, award.model_dump_json()),
            )
        sql.change("UPDATE paydays SET paid = 1 WHERE sheet = ? AND ended = ?", name, ended)


def _schedule_prizes(
    server: ServerContext, sql: SqlConnection, name: str, sheet: LeaderboardPeriod, day: date
) -> None:
    content = server.content
    board, grace = content.board[name], 0
    if span := period_of(content, board, day):
        spans = [span]
        modes = [content.mode[mode] for mode in board.modes or content.mode]
        if any(mode.daily_mutators is not None for mode in modes):
            grace = server.limits.daily_grace_hours * 3600
    else:
        spans = list(active_on(content.season, day).values())
    for ended in (span.ends for span in spans):
        sql.change(
            "INSERT OR IGNORE INTO paydays (sheet, ended, due) VALUES (?, ?, ?)",
            *(sheet.name, ended, ended + grace),
        )
