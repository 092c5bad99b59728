import pytest

from data.schema.fields import THREATS
from data.threats import threats_of
from game import ConfigError, load_content
from tools.balance.options import RunMatrix
from tools.balance.run_matrix import run_trials_of
from tools.balance.studies import matchups, towers


@pytest.mark.slow
def test_a_tower_is_worth_nothing_on_a_plot_that_no_lane_passes(executor, pack):
    text = """
[map.strip]
name = "Strip"
scene = "mill_road"
lantern = { x = -270, y = -20 }
plots = [{ x = -235, y = 5 }, { x = 300, y = -140 }]
lanes = [{ points = [{ x = -180, y = -20 }, { x = -270, y = -20 }] }]
[patch.wave.scouts]
budget = 4
arrivals = 1
"""
    content = load_content([pack("try", text)])

    report = towers.study_towers(executor, content, ["try:strip"], 9, 1)

    beside, afar = (plot["towers"] for plot in report.findings["plots"])
    assert beside["arrow"].value > 0.1
    assert {worth.value for worth in afar.values()} == {0}


def test_counters_decide_which_tower_and_branch_is_the_best_buy(executor, content, monkeypatch):
    chosen = {"armour": "ironclad", "flight": "gargoyle"}
    situations = [matchups.Situation(foe, name, 4, "alone") for foe, name in chosen.items()]
    monkeypatch.setattr(matchups, "situations_of", lambda _: situations)
    two = content.model_copy(update={"tower": {n: content.tower[n] for n in ("arrow", "fire")}})

    best = towers.study_towers(executor, two, [], 0, 0, counters=True).findings["best_buy"]

    assert "armour, alone" in best["tower.fire"] and best["tower.arrow"] == ["flight, alone"]
    assert best["branch.fowler"] == ["flight, alone"]


def test_every_counter_that_towers_answer_is_tried_on_a_monster_that_has_it(content):
    tried = {one.foe: content.monster[one.monster] for one in matchups.situations_of(content)}

    for threat in set(THREATS) - {"bombarding"}:
        assert list(threats_of(content, tried[threat])) == [threat]


def test_runs_can_be_played_with_one_tower_and_a_hero_who_stands_still(content):
    matrix = RunMatrix(mode=["siege"], hero=["mage"], only_tower=["Fire"], still=True, seconds=2)

    result = run_trials_of(content, matrix)[0].perform(content).result

    assert {name for _, name, _ in result.siege.towers} == {"fire"}
    with pytest.raises(ConfigError, match="for a Siege"):
        run_trials_of(content, RunMatrix(only_tower=["fire"]))
