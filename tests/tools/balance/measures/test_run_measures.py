import pytest

from game import Result
from tools.balance.measures.cards import add_relics, is_build_complete
from tools.balance.measures.outcomes import RunGroup
from tools.balance.report.parts import StudyReport
from tools.balance.studies.runs import add_run_measures
from tools.balance.trials.run_trial import MeasuredRun


def test_a_build_is_complete_with_an_evolved_core(content, export):
    build = content.build["fire"]
    evolved = next(
        n for n, s in content.skill.items() if s.evolves and s.evolves.base == "fireball"
    )
    keys = [f"skill.{evolved}", *build.amplifiers, build.triggers[0]]
    base = export["runs"][0]["result"]

    def holding(cards):
        return is_build_complete(
            content, build, Result(**base | {"build": dict.fromkeys(cards, 1)})
        )

    assert [holding(keys), holding(keys[1:]), holding(keys[:-1])] == [True, False, False]


def test_runs_are_counted_by_hero_wave_pick_and_source(content, export):
    def run(hero, outcome, wave, picked, dealt):
        result = export["runs"][0]["result"] | {
            "outcome": outcome,
            "wave": wave,
            "damage_dealt": dealt,
        }
        log = {"wave": 1, "seconds": 10, "fighting": 5, "dealt": 100, "arrived": 150}
        played = MeasuredRun(result=result, picked=picked, levels=[10, 40], waves=[log])
        return RunGroup("siege", "normal", "skilled", "", hero), played

    report = StudyReport("", "")
    runs = [
        run("mage", "won", 10, ["perk.greed", "perk.greed"], {"tower.arrow": 3, "skill.a": 1}),
        run("mage", "lost", 5, ["perk.greed"], {"tower.arrow": 9}),
        run("archer", "lost", 5, [], {"skill.a": 9}),
        run("archer", "lost", 2, [], {}),
    ]
    add_run_measures(report, content, runs)

    found = report.findings
    clears = [(row["hero"], row["cleared"].value, row["ended_in"]) for row in found["clears"]]
    assert clears == [
        ("all", 0.25, {2: 1, 5: 2}),
        ("mage", 0.5, {5: 1}),
        ("archer", 0, {2: 1, 5: 1}),
    ]
    assert [wave["lost"].value for wave in found["waves"]] == [0, 1 / 4, 2 / 3, 0]
    assert found["waves"][0]["ratio"].value == 0.75 and found["seconds_to_level"][3].value == 30
    assert (found["picks"][0]["picked"].value, found["picks"][0]["verdict"]) == (0.5, "danger")
    assert found["damage_dealt"][0]["share"].value == pytest.approx(1.75 / 3)
    cells = [cell for section in report.sections for row in section.table.rows for cell in row]
    shares = [cell.estimate for cell in cells if getattr(cell, "unit", "") == "share"]
    assert shares and all(0 <= one.low <= one.high <= 1 for one in shares if one.low is not None)


def test_relics_are_counted_with_the_clears_of_those_who_held_them(content, export):
    def run(outcome, *relics):
        result = export["runs"][0]["result"] | {"outcome": outcome, "relics": relics}
        return MeasuredRun(result=result)

    report = StudyReport("", "")
    runs = [run("won", "third_eye", "sun_disc"), run("lost", "third_eye"), run("lost"), run("won")]

    add_relics(report, content, runs)

    found = [(r["relic"], r["held"].value, r["cleared"].value) for r in report.findings["relics"]]
    assert found[:2] == [("third_eye", 0.5, 0.5), ("sun_disc", 0.25, 1)]
