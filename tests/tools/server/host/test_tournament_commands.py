import csv
import shlex
from contextlib import closing
from datetime import UTC, datetime

import pytest
from typer.testing import CliRunner

from tools.server import command
from tools.server.store.database import Database
from tools.server.tournaments.records import select_tournaments


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "server.sqlite")) as database:
        yield database


@pytest.fixture
def server(database, content, monkeypatch):
    monkeypatch.setattr("tools.server.host.tournaments.load_content", lambda: content)

    def call(line):
        result = CliRunner().invoke(command.app, ["--db", str(database.path), *shlex.split(line)])
        return result.exit_code, result.stdout, result.stderr

    return call


def test_a_tournament_is_made_listed_and_cancelled(server, database):
    opens = "--opens ' 2999-03-06t18:00+08:00 '"
    status, made, _ = server(f"tournament create '春 Cup' {opens} --hero ' MAGE' --prize '3 = 5'")
    with database.read() as sql:
        (cup,) = select_tournaments(sql, "")

    assert (status, made.strip(), cup.name, cup.rules.hero) == (0, cup.id, "春 Cup", "mage")
    assert cup.opens == datetime(2999, 3, 6, 10, tzinfo=UTC).timestamp() == cup.closes - 48 * 3600
    assert [(prize.rank, prize.reward.gems) for prize in cup.prizes] == [(3, 5)]
    listed = server("tournament list")[1]
    assert "upcoming" in listed and str(cup.seed) not in listed
    assert server(f"tournament cancel {cup.id.upper()}")[0] == 0
    for action in ("cancel", "standings"):
        status, _, why = server(f"tournament {action} {cup.id}")
        assert status == 1 and "tournament list` shows ids" in why


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--opens tomorrow", "2027-03-06 18:00"),
        ("--opens 2001-01-01", "closed already"),
        ("--hours 0", "closes after it opens"),
        ("--hours nan", "closes after it opens"),
        ("--hours 1e9", "within 90 days"),
        ("--attempts 0", "from 1 to 20"),
        ("--seconds 0", "seconds"),
        ("--hero maeg", "mage"),
        ("--mode siege", "it can have: survival, horde\n"),
        ("--prize 1=5000", "1 to 1000 gems"),
        ("--prize gold", "such as 3=50"),
    ],
)
def test_a_bad_option_is_named_and_makes_nothing(server, flags, says):
    status, _, error = server(f"tournament create Cup {flags}")

    assert status and says in error
    assert server("tournament list")[1] == ""


def test_standings_rank_each_players_best_attempt_and_a_name_is_no_formula(
    server, database, tmp_path
):
    cup = server("tournament create Cup")[1].strip()
    attempts = {  # As (wave, ticks to the clear, kills), in the order that they started.
        "absent": [],
        "gave up": [None],
        "fell in the last": [(10, None, 999)],
        "slow": [(3, None, 5), (10, 700, 50)],
        "first of two": [(10, 600, 10)],
        "second of two": [(10, 600, 10)],
        '=HYPERLINK("x"), 杀手': [(10, 600, 11), None],
        "further": [(11, 900, 1)],
    }
    with database.write() as sql:
        for player, (name, results) in enumerate(attempts.items()):
            row = player, name, player, player
            sql.change("INSERT INTO players (id, name, code, token_hash) VALUES (?, ?, ?, ?)", *row)
            sql.change("INSERT INTO entrants VALUES (?, ?)", cup, player)
            for number, result in enumerate(results):
                run = f"{player}-{number}"
                if result:
                    sql.change(
                        "INSERT INTO runs (id, player, digest, received, status, report)"
                        " VALUES (?, ?, ?, 0, 'verified', ?)",
                        *(run, player, run, '{"id": "r", "status": "verified"}'),
                    )
                row = run, cup, player, run, number, result and run, *(result or [None] * 3)
                sql.change("INSERT INTO attempts VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?)", *row)

    assert server(f"tournament standings {cup} --csv '{tmp_path / 'out.csv'}'")[0] == 0

    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
        assert {len(row) for row in rows} == {8}
        assert [row[:3] for row in rows[1:]] == [
            ["1", "further", "1"],
            ["2", '\'=HYPERLINK("x"), 杀手', "2"],
            ["3", "first of two", "1"],
            ["4", "second of two", "1"],
            ["5", "slow", "2"],
            ["6", "fell in the last", "1"],
            ["", "gave up", "1"],
            ["", "absent", "0"],
        ]


def test_one_split_runs_at_a_time_and_only_on_published_packs(server):
    assert "no pack" in server("split start Test base nothing")[2]
    assert server("split start Control base BASE")[0] == 0
    assert "stop it first" in server("split start Other base base")[2]
    assert server("split stop")[0] == 0 and server("split stop")[0] == 1
    assert server("split list")[1] == "stopped  A: 0 on base, B: 0 on base  Control\n"
