"""Puts verified runs on the boards, and awards prizes when a board's period ends."""

from datetime import date

from game.online.protocol import Award
from game.profile.core.dates import active_on, period_key, period_of
from game.profile.core.scoring import BoardScore, score_of
from game.result import Result
from tools.server.context import ServerContext
from tools.server.store.awards import give_award
from tools.server.store.database import SqlConnection, new_id
from tools.server.store.leaderboard import Entrant, LeaderboardPeriod


def leaderboard_on(
    server: ServerContext, sql: SqlConnection, board: str, day: date
) -> LeaderboardPeriod:
    """The board's period that includes this day."""
    return LeaderboardPeriod(sql, period_key(server.content, board, day))


def scores_of(
    server: ServerContext, result: Result, cleared_ticks: int | None, anchored: bool = False
) -> dict[str, BoardScore]:
    """A ranked run's score on each board that takes it."""
    return {
        name: score
        for name, board in server.content.board.items()
        if (score := score_of(board, result, True, cleared_ticks, anchored))
    }


def enter_score(
    server: ServerContext,
    sql: SqlConnection,
    entrant: Entrant,
    board: str,
    score: BoardScore,
    day: date,
) -> None:
    """Enters a score. On a board of kills it adds to the player's; on any other the best is
    kept."""
    leaderboard = leaderboard_on(server, sql, board, day)
    if server.content.board[board].by == "kills":
        if not score.value and leaderboard.score(entrant.player):
            return
        total = leaderboard.score(entrant.player) + score.value
        score = BoardScore(total, score.ticks, (-total, 0))
    leaderboard.offer(entrant, score)
    _schedule_prizes(server, sql, board, leaderboard, day)


def award_due_prizes(server: ServerContext, sql: SqlConnection) -> None:
    """Awards the prizes of each period that has ended, once no run that arrived in time is
    queued."""
    oldest_queued = sql.value("SELECT min(received) FROM runs WHERE status = 'pending'")
    due = "SELECT sheet, ended FROM paydays WHERE NOT paid AND due <= ? ORDER BY due"
    for name, ended in sql.rows(due, oldest_queued or server.clock()):
        board = name.rpartition("@")[0]
        prizes = server.prizes.get(board, [])
        for entry in LeaderboardPeriod(sql, name).top(prizes[-1].rank if prizes else 0):
            reward = next(prize.reward for prize in prizes if entry.rank <= prize.rank)
            award = Award(id=new_id(), board=board, rank=entry.rank, ended=ended, reward=reward)
            give_award(sql, entry.player, award)
        sql.change("UPDATE paydays SET paid = 1 WHERE sheet = ? AND ended = ?", name, ended)


def _schedule_prizes(
    server: ServerContext, sql: SqlConnection, name: str, leaderboard: LeaderboardPeriod, day: date
) -> None:
    """Records when this period's prizes are due. A board that never restarts pays each season."""
    content = server.content
    board, grace = content.board[name], 0
    if period := period_of(content, board, day):
        periods = [period]
        modes = [content.mode[mode] for mode in board.modes or content.mode]
        if any(mode.period for mode in modes):
            grace = server.limits.daily_grace_hours * 3600
    else:
        periods = list(active_on(content.season, day).values())
    for ended in (period.ends for period in periods):
        sql.change(
            "INSERT OR IGNORE INTO paydays (sheet, ended, due) VALUES (?, ?, ?)",
            *(leaderboard.name, ended, ended + grace),
        )
