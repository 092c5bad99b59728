from random import Random

from game.profile.ledger.scoring import Score
from tools.server.store.database import Database
from tools.server.store.sheet import Entrant, Sheet


def fill(sheet, players, offers):
    dice, best = Random(players), {}
    for name in map(str, range(players)):
        sheet.sql.change("INSERT OR IGNORE INTO players VALUES (?, ?, ?, ?)", *[name] * 4)
    for number in range(offers):
        name = str(number % players)
        rank = dice.choice([-70_000, -256, -255, -3, 0, 9]), dice.choice([0, 255, 256, 70_000])
        sheet.offer(Entrant(name, str(number), number, "hero"), Score(0, 0, rank))
        best[name] = min(best.get(name, (10**9,)), (*rank, number))
    return sorted(best, key=best.get)


def test_every_rank_is_the_place_in_a_plain_sort(tmp_path):
    with Database(tmp_path / "s.sqlite").write() as sql:
        fill(Sheet(sql, "another"), 10, 10)
        order = fill(sheet := Sheet(sql, "wave@"), 100, 300)

        assert [sheet.around(name, 0, 0)[0].rank for name in order] == list(range(1, 101))
        assert [entry.player for entry in sheet.top(1000)] == order
        assert sheet.size() == 100


def test_the_last_rank_takes_far_fewer_steps_than_there_are_entries_above_it(tmp_path):
    steps = []
    with Database(tmp_path / "s.sqlite").write() as sql:
        order = fill(sheet := Sheet(sql, "wave@"), 2000, 2000)
        sql.set_progress_handler(lambda: steps.append(1), 1)
        sheet.top(10), sheet.size(), sheet.around(order[-1], 5, 4)

    assert 0 < len(steps) < 2000
