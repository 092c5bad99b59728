import json

import pytest

from components.ecs.spawn import spawn
from components.stage import Flask
from game import BOTS, Input, Run, Start, make_config, play
from game.testing import Arena
from systems.stage import lighting
from tools.balance.estimates import Estimate, share_of
from tools.balance.measures.figure import Figure
from tools.balance.measures.night_acts import add_night_acts
from tools.balance.measures.night_clears import add_night_clears
from tools.balance.measures.night_runs import add_boss_fights, add_losses, add_night_runs
from tools.balance.measures.night_waves import add_night_waves
from tools.balance.measures.outcomes import RunGroup
from tools.balance.night_targets import TARGETS, Band
from tools.balance.report.parts import StudyReport
from tools.balance.report.text import as_text
from tools.balance.trials.night_log import BossFight, Loss, NightLog, NightWave
from tools.balance.trials.night_recorder import NightRecorder
from tools.balance.trials.night_trial import NightTrial
from tools.balance.trials.run_trial import RunTrial


class WatchedArena(Arena):
    def __init__(self):
        super().__init__(stage="open_field", revives=False)
        self.view.progression.level, self.recorder = 1000, NightRecorder(self.game)

    def watch(self, seconds):
        for _ in range(round(seconds * 60)):
            if not self.game.outcome:
                self.recorder.watch(self.game.step(Input()))
        return self.recorder.finish()

    def dummies(self, monster, count, x):
        return [self.spawn(monster, x, 100, health=10, speed=0, cast_at=0) for _ in range(count)]


@pytest.fixture
def watched():
    arena = WatchedArena()
    yield arena
    arena.close()


def test_it_samples_what_is_on_screen_twice_a_second_and_counts_threat_without_bosses(watched):
    for monster, count, x in (("slime", 3, -200), ("gloomling", 2, 250), ("slime", 4, 500)):
        watched.dummies(monster, count, x)
    watched.dummies("hollow_king", 1, 200)

    [wave] = watched.watch(1).waves

    assert (wave.on_screen, wave.lit, wave.chaff) == ([6, 6], [4, 4], [2, 2])
    assert (wave.threat, wave.x, wave.in_dark) == (90, [0, 0], [False, False])


@pytest.mark.parametrize("killed", [True, False])
def test_the_lit_crowd_is_halved_by_kills_and_not_by_a_failing_light(watched, killed):
    watched.dummies("slime", 12, -200)
    watched.watch(0.5)

    if killed:
        watched.view.monsters.health[:6] = 0
    else:
        lighting.add_oil(-1)
    [wave] = watched.watch(2.5).waves

    assert wave.lit[-1] <= 6 and wave.halved == killed


def test_it_counts_flasks_flares_and_blackouts_and_times_the_rescue(watched):
    rules = watched.view.stage
    watched.view.position.x, watched.view.position.y = -270, rules.light.lantern.y
    watched.view.light.oil = 1
    spawn(Flask(*watched.position(), 0))
    watched.watch(0.5)
    lighting.add_oil(-1)

    log = watched.watch(3)

    assert (log.waves[0].poured, log.waves[0].flares, log.waves[0].blackouts) == (1, 1, 1)
    assert log.rescue_waits == [pytest.approx(rules.prizes.rescue_seconds, abs=0.25)]


def test_a_loss_is_timed_from_last_being_healthy(watched):
    for damage in (25, 10, 30, 40):
        watched.watch(1.5)
        watched.hurt(damage)

    loss = watched.watch(1).loss

    assert loss.seconds == pytest.approx(3, abs=0.05) and loss.sources == {"test.hit": 80}


def test_a_boss_fight_lasts_from_its_arrival_to_its_death(watched):
    watched.watch(1)
    watched.dummies("hollow_king", 1, 200)
    watched.watch(2)
    watched.view.monsters.health[:] = 0

    [fight] = watched.watch(0.05).fights

    assert (fight.began, fight.seconds) == pytest.approx((1, 2), abs=0.05) and fight.won


def test_watching_changes_nothing_and_pushing_on_is_another_job(content):
    config = make_config(content, seed=1, start=Start(wave=10))
    with Run(content, config) as run:
        alone = play(run, BOTS["skilled"](1), 3)
    trial = RunTrial(config=config, bot="skilled", seconds=3)

    assert NightTrial(run=trial).perform(content).result == alone
    assert trial.key != trial.model_validate(dict(trial) | {"push_on": True}).key


@pytest.mark.parametrize(("count", "met"), [(1, False), (3, True), (9, True), (10, True)])
def test_a_rate_is_missed_only_when_its_whole_interval_is_outside(count, met):
    band = Band(least=0.45, most=0.75)

    assert Figure(share_of(count, 10), "share", band, is_rate=True).met is met
    assert Figure(share_of(count, 10), "share", band).met is False
    assert Figure(Estimate(), "share", band).met is None


@pytest.fixture(scope="module")
def result(content):
    with Run(content, make_config(content, seed=0)) as run:
        return run.result()


def wave_of(number, crowd, threat, taken=0.0):
    samples = {"lit": [crowd // 4], "chaff": [crowd // 2], "x": [-50], "in_dark": [False]}
    totals = {"threat": threat, "taken": taken, "finished": True}
    return NightWave(wave=number, on_screen=[crowd], health=[1], oil=[0.5], **samples, **totals)


def test_each_figure_stands_beside_its_target(result):
    waves = [
        wave_of(1, 8, 100, 0.2),
        wave_of(2, 40, 300),
        wave_of(3, 80, 600, 1),
        wave_of(11, 9, 1, 5),
    ]
    won = result.model_copy(update={"ticks": 10 * 3600, "wave": 10, "level": 30})
    fights = [BossFight(boss="king", began=270, seconds=s, won=s > 10) for s in (10, 20, 50)]
    logs = [
        NightLog(result=won, at_clear=won, waves=waves, fights=fights),
        NightLog(
            result=result, waves=waves, loss=Loss(wave=3, seconds=1, sources={"monster.bat": 90})
        ),
    ]
    report = StudyReport("", "")

    add_night_waves(report, logs)
    add_night_runs(report, logs, endless=False)
    add_boss_fights(report, logs)
    add_losses(report, logs)

    found, third = report.findings["figures"], report.findings["waves"][2]
    verdicts = {name: (third[name]["value"], third[name]["met"]) for name in TARGETS.waves}
    assert verdicts == {
        "on_screen": (80, True),
        "lit": (0.25, False),
        "chaff": (0.5, True),
        "halved": (0, False),
        "threat_ratio": (2, False),
    }
    assert (found["clear_minutes"]["met"], found["clear_level"]["met"]) == (True, False)
    assert (found["nearly_empty"]["value"], found["clear_damage_to_health"]["value"]) == (0.5, 1.2)
    assert found["boss_fights_of_good_length"]["value"] == 0.5
    assert found.keys() == {name for name in TARGETS.runs if not name.startswith("hardest")}
    assert "bat 90" in as_text(report) and "missed lit, halved, threat ratio" in as_text(report)


def test_a_hobbled_bots_target_is_half_of_the_free_bots_rate(result):
    def runs(bot, clears):
        group = RunGroup("survival", "normal", bot, "", "mage")
        return [
            (group, NightLog(result=result, at_clear=result if n < clears else None))
            for n in range(40)
        ]

    report = StudyReport("", "")
    add_night_clears(
        report, runs("skilled", 24) + runs("lightbound", 22) + runs("darkbound", 5), False
    )

    cleared = [row["cleared"] for row in report.findings["clears"]]
    assert [one["met"] for one in cleared] == [True, False, True]
    assert cleared[1]["target"] == {"most": 0.3}


def test_later_acts_are_counted_of_the_runs_that_took_a_road(result):
    ways = ["a"], ["a", "b"], ["a", "b", "z"], ["a", "c", "z"], ["a", "c", "z"]
    runs = [result.model_copy(update={"stages": way}) for way in ways]
    runs[-1] = runs[-1].model_copy(update={"ending": True})
    report = StudyReport("", "")

    add_night_acts(report, runs)

    rates = {(row["act"], row["stage"]): row["won"]["value"] for row in report.findings["acts"]}
    assert rates == {
        (2, "all"): 3 / 4,
        (2, "b"): 1 / 2,
        (2, "c"): 1,
        (3, "all"): 1 / 4,
        (3, "z"): 1 / 3,
    }


def test_an_endless_mode_has_no_clear_rate_and_all_stages_are_the_starting_ones(balance):
    line = "night --mode horde --hero mage --bot idle --stage all --runs 1 --seconds 1 --jobs 1"

    _, out, _ = balance(f"{line} --json")

    assert "clears" not in (found := json.loads(out))
    assert found["waves"][0]["on_screen"]["n"] == 5


@pytest.mark.slow
def test_the_command_gives_json_and_a_page_with_plots(balance, tmp_path):
    line = "night --hero mage --bot idle --bot skilled --anchored --stage gate_road --push-on"

    status, out, _ = balance(f"{line} --wave 2 --runs 1 --seconds 3 --jobs 1 --json", plots=True)

    found, page = json.loads(out), (tmp_path / "balance-night.html").read_text("utf-8")
    assert status == 0 and [(w["wave"], w["on_screen"]["n"]) for w in found["waves"]] == [(2, 1)]
    assert found["clears"][1]["cleared"]["target"] == dict(TARGETS.anchored_clears)
    assert page.count("<svg") >= 5 and "gate_road, anchored, from wave 2, pushing on" in page


def test_a_siege_is_refused_before_any_work(balance):
    status, _, err = balance("night --mode siege")

    assert status == 2 and "siege is not played on a stage" in err
