import csv
from random import Random

import pytest

from game.online.api.figures import Split, SplitPack, StoredFigures
from tests.tools.server.figures import summary
from tools.balance.estimates import difference_of_means, permutation_p_value
from tools.balance.measures.splits import add_split
from tools.balance.report.page import as_page
from tools.balance.report.parts import StudyReport
from tools.balance.report.text import as_text
from tools.balance.server_figures import ServerFigures
from tools.balance.studies.history import study_server

SPLIT = Split(id="s", name="Fast", a=None, b=SplitPack(id="p", version="1"), started=0, ended=None)


def played(waves_by_side, **fields):
    """Each side has a list of players, and each player the waves that their runs reached."""
    return [
        StoredFigures(player=f"{side}{n}", side=side, run=summary(split="s", wave=wave, **fields))
        for side, players in waves_by_side.items()
        for n, waves in enumerate(players)
        for wave in waves
    ]


def judged(figures):
    add_split(report := StudyReport("", ""), SPLIT, figures)
    return report.findings["splits"][0]


def test_a_difference_between_many_players_is_real_in_that_measure_alone():
    found = judged(played({"A": [[3], [4], [5]] * 3, "B": [[7], [8], [9]] * 3}))

    assert [name for name, measure in found["measures"].items() if measure["real"]] == ["wave"]
    assert found["differs"] and found["measures"]["wave"]["difference"].value == 4


def test_one_keen_player_on_each_side_proves_nothing():
    found = judged(played({"A": [[3] * 30], "B": [[9] * 30]}))

    assert (found["differs"], found["players"]) == (False, {"a": 1, "b": 1})


def test_continued_runs_are_left_out_and_an_empty_side_is_no_verdict():
    found = judged(played({"A": [[3]]}) + played({"B": [[9]]}, resumed=True))

    assert (found["differs"], found["players"], found["measures"]) == (False, {"a": 1, "b": 0}, {})


def test_groups_that_do_not_differ_are_seldom_called_real():
    rng, trials = Random(1), 400
    groups = ([[rng.expovariate(1) for _ in range(n)] for n in (4, 6)] for _ in range(trials))

    assert 0.02 < sum(permutation_p_value(*both) < 0.05 for both in groups) / trials < 0.08


def test_the_tests_agree_with_values_worked_out_by_hand():
    difference = difference_of_means([1, 2, 3], [4, 5, 6])

    assert permutation_p_value([1, 2, 3], [4, 5, 6]) == 2 / 20
    assert permutation_p_value([0.1] * 20, [0.1] * 30) == 1
    assert difference.high == pytest.approx(3 + 2.776 * (2 / 3) ** 0.5)


@pytest.mark.parametrize("plots", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_what_players_and_hosts_wrote_stays_text(content, tmp_path, monkeypatch, plots):
    if not plots:
        monkeypatch.setattr("tools.balance.report.page.as_svg", lambda plot: "")
    text = "=1+1 <script>$\\x$ 名"
    figures = played({"A": [[1]], "B": [[2]]}, hero=text, difficulty=text, damage_dealt={text: 1})
    server = ServerFigures(figures, [SPLIT.model_copy(update={"name": text})])

    report = study_server(content, server, tmp_path / "runs.csv")

    page = as_page(report)
    assert "<script>" not in page and "Split =1+1 &lt;script&gt;" in page
    assert f"Split {text}: no difference beyond noise" in as_text(report)
    assert report.findings["habits"]["unlocked_a_hero"]["verdict"] == "no data"
    with (tmp_path / "runs.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["split"], row["hero"], row["side"]) for row in csv.DictReader(file)]
    assert rows == [(f"'{text}", f"'{text}", side) for side in "AB"]
