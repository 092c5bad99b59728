from game import load_content
from tools.balance.studies import towers


def test_a_tower_is_worth_nothing_on_a_plot_that_no_lane_passes(executor, pack):
    text = """
[map.strip]
extends = "mill_road"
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
