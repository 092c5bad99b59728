import json

import pytest

from tools.balance.errors import LabError
from tools.balance.exports import read_players
from tools.balance.studies.history import DAY, study_history


@pytest.fixture
def player(tmp_path, export):
    def write(name, days, runs=0, notes=()):
        journal = [{"at": day * DAY, "sitting": f"{name}{day}", "what": "launch"} for day in days]
        first = journal[0]
        journal += [first | {"at": first["at"] + 900} | note for note in notes]
        when = {"started": first["at"], "ended": first["at"] + 600, "sitting": first["sitting"]}
        run = export["runs"][0] | when | {"choosing": [2, 12, 90], "rating": {"power": 7}}
        path = tmp_path / f"{name}{len(journal)}.json"
        path.write_text(json.dumps({"format": 1, "runs": [run] * runs, "journal": journal}))
        return path

    return write


def test_player_metrics_are_judged_against_their_targets(content, player):
    spots = [{"what": "spot_offered"}] * 4 + [{"what": "spot_watched"}]
    paths = [
        player("a", [0, 1.5, 7.1], 3, [{"what": "unlock", "key": "hero.mage"}, *spots]),
        player("b", [0, 0.9, 2], 1, [{"what": "unlock", "key": "skill.meteor"}]),
        player("c", [5, 6]),
        player("d", [7]),
    ]

    habits = study_history(content, paths).findings["habits"]

    found = {
        name: (h["measured"].value, h["measured"].n, h["verdict"]) for name, h in habits.items()
    }
    assert found["back_on_day_1"] == (2 / 3, 3, "healthy")
    assert found["back_on_day_7"] == (0.5, 2, "healthy")
    assert found["back_on_day_30"] == (None, 0, "no data")
    assert found["seconds_to_choose"] == (12, 12, "healthy")
    assert found["played_again"] == (0.5, 2, "low")
    assert found["unlocked_a_hero"] == found["spots_watched"] == (0.25, 4, "low")
    assert found["rated_power"] == (7, 4, None) and found["rated_frustration"][0] is None


def test_a_player_counts_once_by_their_latest_export(player):
    early, late = player("a", [0], 1), player("a", [0, 1], 2)

    assert read_players([late, early, late]) == read_players([early, late]) == read_players([late])


@pytest.mark.slow
def test_a_real_export_reads_the_same_however_it_was_saved(balance, export, tmp_path):
    (tmp_path / "clean.json").write_text(json.dumps(export))
    (tmp_path / "saved.json").write_text(json.dumps(export, indent=1), "utf-8-sig", newline="\r\n")

    status, out, _ = balance("history clean.json --json")

    assert status == 0 and json.loads(out)["runs_played"] == len(export["runs"])
    assert balance("history saved.json clean.json --json")[:2] == (0, out)
    assert balance("history clean.json -o clean.json")[0] == 2


@pytest.mark.parametrize(
    ("raw", "says"),
    [
        (b"", "not an exported history"),
        (b'{"format": 1, "runs": [', "not an exported history"),
        (b"[" * 900, "recursion limit"),
        (b'{"format": 2}', "later release"),
        (b'{"format": 1, "runs": [{}], "journal": []}', "runs.0.result"),
        ("{}".encode("utf-16"), "not UTF-8"),
        (b" " * 1001, "at most"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, monkeypatch, raw, says):
    monkeypatch.setattr("tools.balance.exports.MAX_BYTES", 1000)
    (tmp_path / "bad.json").write_bytes(raw)

    with pytest.raises(LabError, match=rf"bad\.json: .*{says}"):
        read_players([tmp_path / "bad.json"])


@pytest.mark.parametrize("change", [{"levels": [float("nan")]}, {"rating": {"power": 11}}])
def test_an_impossible_figure_is_refused(tmp_path, export, change):
    export["runs"][0] |= change
    (tmp_path / "bad.json").write_text(json.dumps(export))

    with pytest.raises(LabError, match=r"runs\.0"):
        read_players([tmp_path / "bad.json"])


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("history", "either exported histories or --server"),
        ("history a.json --server 127.0.0.1", "either exported histories or --server"),
        ("history --server 127.0.0.1", "figures-key"),
        ("history a.json --csv a.json", "one of the histories"),
    ],
)
def test_it_needs_one_source_and_for_a_server_its_key(balance, line, says):
    status, _, error = balance(line)

    assert status == 2 and says in error
