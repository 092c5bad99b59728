import time
import zlib
from random import Random

from game.profile.core.scoring import BoardScore
from tests.tools.server.short_runs import record_run, to_bytes
from tools.server.boards import leaderboard_on
from tools.server.context import ServerContext
from tools.server.limits import ServerLimits
from tools.server.store.database import Database
from tools.server.store.leaderboard import Entrant, LeaderboardPeriod
from tools.server.verification.verdicts import QueuedRun, record_verdict
from tools.server.verification.verifier import Submission, verify_submission


def fill(leaderboard, players, offers):
    rng, best = Random(players), {}
    for name in map(str, range(players)):
        leaderboard.sql.change("INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?)", *[name] * 4)
    for number in range(offers):
        name = str(number % players)
        rank = rng.choice([-70_000, -256, -255, -3, 0, 9]), rng.choice([0, 255, 256, 70_000])
        leaderboard.offer(Entrant(name, str(number), number, "hero"), BoardScore(0, 0, rank))
        best[name] = min(best.get(name, (10**9,)), (*rank, number))
    return sorted(best, key=best.get)


def test_every_rank_is_the_place_in_a_plain_sort(tmp_path):
    with Database(tmp_path / "s.sqlite").write() as sql:
        fill(LeaderboardPeriod(sql, "another"), 10, 10)
        order = fill(leaderboard := LeaderboardPeriod(sql, "wave@"), 100, 300)

        assert [leaderboard.around(name, 0, 0)[0].rank for name in order] == list(range(1, 101))
        assert [entry.player for entry in leaderboard.top(1000)] == order
        assert leaderboard.size() == 100


def test_the_last_rank_takes_far_fewer_steps_than_there_are_entries_above_it(tmp_path):
    steps = []
    with Database(tmp_path / "s.sqlite").write() as sql:
        order = fill(leaderboard := LeaderboardPeriod(sql, "wave@"), 2000, 2000)
        sql.set_progress_handler(lambda: steps.append(1), 1)
        leaderboard.top(10), leaderboard.size(), leaderboard.around(order[-1], 5, 4)

    assert 0 < len(steps) < 2000


def test_each_board_orders_runs_as_the_local_one_does(content, tmp_path):
    """A clear takes minutes to play, so these results are made from a short run's."""
    server = ServerContext(content, Database(tmp_path / "s.sqlite"), ServerLimits())
    short = verify_submission(
        content,
        server.limits,
        Submission(zlib.compress(to_bytes(record_run(content))), time.time()),
    )
    runs = [("slow", 10, 40_000, 900), ("lost", 10, None, 500), ("quick", 10, 30_001, 100)]
    runs += [("lost", 3, None, 500), ("deep", 12, 50_000, 950)]

    for number, (name, wave, cleared, kills) in enumerate(runs):
        with server.db.write() as sql:
            sql.change("INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?)", *[name] * 4)
            sql.change(
                "INSERT INTO runs (number, id, player, digest, received, report)"
                " VALUES (?, ?, ?, ?, 1, '')",
                *(number, number, name, number),
            )
        facts = {"seed": number, "wave": wave, "kills": kills, "ticks": cleared or 100}
        found = short._replace(result=short.result.model_copy(update=facts), cleared_ticks=cleared)
        record_verdict(server, QueuedRun(number, str(number), name, 1, None), found)

    def board(name):
        with server.db.read() as sql:
            return [
                (one.name, one.score)
                for one in leaderboard_on(server, sql, name, short.day).top(10)
            ]

    assert board("wave") == [("deep", 12), ("quick", 10), ("slow", 10), ("lost", 10)]
    assert board("speed") == [("quick", 501), ("slow", 667), ("deep", 834)]
    assert board("kills") == [("lost", 1000), ("deep", 950), ("slow", 900), ("quick", 100)]
    assert board("daily") == []
