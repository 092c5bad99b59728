"""The player's own leaderboards, and the rewards for their marks."""

from datetime import date
from typing import NamedTuple

from data.content import Content
from data.schema.fields import in_order
from data.schema.progress.calendar import BoardDef, Step
from data.schema.progress.goals import Reward
from game.profile.core.context import ProfileContext
from game.profile.core.dates import day_of, period_key, period_of
from game.profile.core.scoring import BoardScore, marks_reached, score_of
from game.profile.core.transaction import ProfileTransaction, RewardSource
from game.profile.store.state import RunRecord

MAX_SERVER_REWARD = 1000
"""Of gems, and of gold, in one reward from a server."""
TOURNAMENT_AWARD = "tournament"
"""What a tournament's prize has in place of a board's id."""
CLUB_GOAL = "club_goal"
"""The same, for a club's goal."""
_AWARD_SOURCES: dict[str, RewardSource] = {TOURNAMENT_AWARD: "tournament", CLUB_GOAL: "club"}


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
    """When its period ends, or None if it never restarts."""
    rows: list[LocalBoardRow]
    best: int | None
    """The score that is compared with its marks. On a board of kills it is the total."""
    reached: list[Step]
    """Those of the board's `marks` that this period has earned."""


class LocalBoards:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def current(self, rows: int = 10) -> list[LocalBoard]:
        """Each board in its current period, with at most this many rows."""
        boards = self._context.content.board
        names = in_order(boards)
        return [self._board(name, rows) for name in names]

    def pay_prize(self, receipt: str, board: str, reward: Reward) -> bool:
        """Pays a server's prize once, within `limit_server_reward`. Returns whether that is
        safely on disk."""

        def pay(tx: ProfileTransaction) -> None:
            content = tx.content
            if tx.claim_once(f"server.{receipt}"):
                key = f"board.{board}" if board in content.board else ""
                capped = limit_server_reward(content, reward)
                tx.pay(_AWARD_SOURCES.get(board, "board"), key, capped)

        self._context.change(pay)
        return self._context.store.all_saved

    def _board(self, name: str, limit: int) -> LocalBoard:
        content, today = self._context.content, self._context.today
        board, key = content.board[name], period_key(content, name, today)
        if board.by == "kills":
            rows = self._kill_rows(key)
            best = sum(row.score for row in rows) or None
        else:
            rows = self._run_rows(board, key, limit)
            best = rows[0].score if rows else None
        period = period_of(content, board, today)
        reached = marks_reached(board, best) if best else []
        return LocalBoard(f"board.{name}", period and period.ends, rows[:limit], best, reached)

    def _kill_rows(self, key: str) -> list[LocalBoardRow]:
        kills_by_hero = self._context.state.kills.get(key, {})
        rows = [LocalBoardRow(hero, kills, 0, None) for hero, kills in kills_by_hero.items()]
        return sorted(rows, key=lambda row: -row.score)

    def _run_rows(self, board: BoardDef, key: str, limit: int) -> list[LocalBoardRow]:
        records = self._context.store.read(lambda tables: tables.best_runs(key, limit))
        scored = [(score, record) for record in records if (score := _score(board, record))]
        scored.sort(key=lambda pair: pair[0].rank)
        return [
            LocalBoardRow(record.result.hero, score.value, score.ticks, record)
            for score, record in scored
        ]


def enter_run(tx: ProfileTransaction, record: RunRecord, kills: int) -> bool:
    """Puts a run on the boards of the day that it began, and returns whether it leads one."""
    state, leads = tx.state, False
    for name, board in tx.content.board.items():
        if not (score := _score(board, record)):
            continue
        key = period_key(tx.content, name, day_of(record.started))
        if board.by == "kills":
            kills_by_hero = state.kills.setdefault(key, {})
            worth = kills * (1 if record.config.stage else board.off_stage)
            kills_by_hero[record.result.hero] = kills_by_hero.get(record.result.hero, 0) + worth
            state.standings[key] = sum(kills_by_hero.values())
            continue
        tx.tables.put_score(key, score.rank, record.id)
        if [best.id for best in tx.tables.best_runs(key, 1)] == [record.id]:
            state.standings[key], leads = score.value, True
    pay_ended_periods(tx)
    return leads


def pay_ended_periods(tx: ProfileTransaction) -> None:
    """Pays the marks reached in each period that has ended, and on boards that never restart."""
    content, today = tx.content, day_of(tx.now)
    for key, best in list(tx.state.standings.items()):
        name, _, first = key.rpartition("@")
        if not (board := content.board.get(name)):
            continue
        period = period_of(content, board, date.fromisoformat(first) if first else today)
        if period and today < period.after:
            continue
        del tx.state.standings[key]
        for mark in marks_reached(board, best):
            if tx.claim_once(f"board.{key}#{mark.at}"):
                tx.pay("board", f"board.{name}", mark.reward)


def _score(board: BoardDef, record: RunRecord) -> BoardScore | None:
    return score_of(
        board, record.result, record.ranked, record.earned.cleared_ticks, record.config.anchored
    )


def limit_server_reward(content: Content, reward: Reward) -> Reward:
    """A server is not trusted: its sums are capped, and it unlocks only titles and frames."""
    allowed = {f"{kind}.{name}" for kind in ("title", "frame") for name in getattr(content, kind)}
    return Reward(
        gems=min(reward.gems, MAX_SERVER_REWARD),
        gold=min(reward.gold, MAX_SERVER_REWARD),
        unlocks=tuple(dict.fromkeys(key for key in reward.unlocks if key in allowed)),
    )
