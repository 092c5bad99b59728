import esper
import pytest

from tools.bench import report
from tools.bench.baseline import Baseline
from tools.bench.baseline import _Health as PlainHealth
from tools.bench.crowd import CrowdScene


def test_the_scene_kills_and_replaces_one_in_a_hundred_each_tick(content):
    crowd = CrowdScene(content, 500)
    for _ in range(20):
        crowd.tick()

    view = crowd.arena.view
    assert (view.run_stats.kills, view.monsters.count) == (100, 495)
    assert view.damage.dealt and not view.stage and not view.monsters.chaff.any()


def test_the_baseline_keeps_its_crowd_and_lands_hits():
    baseline = Baseline(500)
    for _ in range(5):
        baseline.tick()

    health = [h.current for _, h in esper.get_component(PlainHealth)]
    baseline.close()
    assert len(health) == 500 and min(health) < max(health)


@pytest.mark.slow
def test_the_report_has_its_figures(content, monkeypatch):
    monkeypatch.setattr(report, "ROUNDS", 1)

    figures = report.measure(content, 100, None, False, print)

    assert figures["monsters"] == 100 and figures["chain_kills"] == 1000
    assert figures["tick_ms_p99"] >= figures["tick_ms_p50"] > 0 < figures["baseline_ms_p50"]
    assert "CollisionSystem" in report.as_text(figures)


def test_the_baseline_separates_on_every_tick_unless_told_otherwise(monkeypatch):
    separations = []
    monkeypatch.setattr("tools.bench.baseline._separate", separations.append)

    for plain, expected in ((Baseline(50), 8), (Baseline(50, separates_every=4), 10)):
        for _ in range(8):
            plain.tick()
        plain.close()
        assert len(separations) == expected
