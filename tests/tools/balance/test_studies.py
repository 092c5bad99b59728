from functools import partial

import pytest

from game import ConfigError, Input, Result, Run, load_content
from game.testing import edited
from tools.balance.measures.cards import completed
from tools.balance.measures.outcomes import RunGroup
from tools.balance.measures.perk_power import judge_perk
from tools.balance.options import RunMatrix
from tools.balance.report.parts import StudyReport
from tools.balance.run_matrix import run_trials_of
from tools.balance.studies import perks, towers
from tools.balance.studies.runs import add_measures
from tools.balance.trials import perk_trial
from tools.balance.trials.loadouts import PerkLoadout, loadout_for
from tools.balance.trials.perk_trial import PerkTrialResult
from tools.balance.trials.run_trial import MeasuredRun
from tools.balance.trials.tower_perk_trial import TowerPerkTrial

TRIED = """
[perk.dud]
name = "Dud"
[perk.might]
name = "Might"
modifiers = [{ stat = "damage", op = "more", value = 2 }]
[perk.study]
name = "Study"
modifiers = [{ stat = "prices", value = -0.5 }]
[perk.late]
name = "Late"
triggers = [{ on = "time", every = 22, do = [{ gain = "gold" }] }]
"""


def test_fights_find_what_each_perk_does(executor, pack, monkeypatch, capsys):
    for name, value in {"LIFE": 1, "PILOTS": 1, "LONGER": 3, "LONG_FIGHTS": 1}.items():
        monkeypatch.setattr(perks, name, value)
    monkeypatch.setattr(perk_trial, "LIFE", 1)
    monkeypatch.setattr(perks, "PerkTrial", partial(perk_trial.PerkTrial, seconds=2))
    names = ["try:dud", "try:might", "try:study", "try:late"]

    report = perks.study_perks(executor, load_content([pack("try", TRIED)]), names, None, 0, 2)

    dud, might, study, late = report.findings["perks"]
    assert (dud.flags, study.flags, late.flags) == (["no effect"], [], ["slow"])
    assert dud.win_rate.value == dud.control_win_rate.value == 0.5
    assert might.damage_gain.value > 0.5 and might.win_rate.value == 1
    assert study.also_changes["prices"].value == -0.5
    assert "10/10 fights" in capsys.readouterr().err, "the four share two control fights"


@pytest.mark.parametrize(
    ("damage", "life", "flags"),
    [
        (1.02, 1, ["below band"]),
        (1.12, 1, []),
        (1.3, 1.5, ["wins over 80%", "above band"]),
        (0.5, 1, ["wins under 20%", "below band"]),
    ],
)
def test_a_common_perk_is_flagged_by_its_power(content, damage, life, flags):
    def fights(damage, life):
        steps = range(1, int(20 * life) + 1)
        dealt = ([step * rate * damage for step in steps] for rate in range(50, 150, 5))
        return [PerkTrialResult(dealt=one, seconds=5 * life, perquisites={}) for one in dealt]

    found = judge_perk(
        content, "perk.tenacity", PerkLoadout("warrior", ()), fights(1, 1), fights(damage, life)
    )

    assert found.flags == flags and found.power.value == pytest.approx(damage * life - 1)


def test_every_amplifier_is_tried_with_what_it_needs(content):
    for name, perk in content.perk.items():
        loadout = loadout_for(content, f"perk.{name}")
        hero, held = content.hero[loadout.hero], dict(loadout.cards(content))
        tags = {*hero.tags, *content.skill[hero.basic_attack].tags}
        tags.update(tag for key in held for tag in content.cards[key].tags)
        tags.update(tag for tower in loadout.towers for tag in content.tower[tower].tags)

        assert f"perk.{name}" not in held and held.keys().isdisjoint(perk.conflicts)
        assert tags.issuperset(perk.requires), name
        assert not perk.synergy_tags or not tags.isdisjoint(perk.synergy_tags), name


def test_a_named_build_is_suggested_to_the_hero_who_suits_it(content):
    jobs = run_trials_of(content, RunMatrix(build=["summons", "light"], runs=2, seed=7))

    assert [(job.config.seed, job.config.suggested, job.config.hero) for job in jobs] == [
        (seed, *pair)
        for seed in (7, 8)
        for pair in (("summons", "necromancer"), ("light", "paladin"))
    ]


def test_a_chaser_takes_the_card_of_its_build_that_it_lacks(content):
    [job] = run_trials_of(content, RunMatrix(build=["gold"], bot=["idle"], chase=True, runs=1))
    with Run(content, job.config) as run:
        while not run.choice:
            run.step(Input())
        hand = [dealt.key for dealt in run.choice.cards]

        def slot_taken(*core):
            wanted = edited(
                content, {"build.gold": {"core": core, "amplifiers": (), "triggers": ()}}
            )
            return job.player(wanted).choose(run).slot

        lacked = [slot for slot, key in enumerate(hand) if key not in run.view.build.levels]
        assert lacked[-1] > 0 and slot_taken(hand[lacked[-1]]) == lacked[-1]
        assert slot_taken("perk.overclock") == 0, "the idle bot's own choice"


def test_a_chased_run_is_not_taken_for_a_kept_run_that_only_suggested(content):
    plain, chased = (
        run_trials_of(content, RunMatrix(build=["gold"], chase=c)) for c in (False, True)
    )

    assert {job.key for job in plain}.isdisjoint(job.key for job in chased)


def test_there_is_no_chase_without_a_build(content):
    with pytest.raises(ConfigError, match="--build"):
        run_trials_of(content, RunMatrix(chase=True))


def test_a_build_is_complete_with_an_evolved_core(content, export):
    build = content.build["fire"]
    evolved = next(
        n for n, s in content.skill.items() if s.evolves and s.evolves.base == "fireball"
    )
    keys = [f"skill.{evolved}", *build.amplifiers, build.triggers[0]]
    base = export["runs"][0]["result"]

    def holding(cards):
        return completed(content, build, Result(**base | {"build": dict.fromkeys(cards, 1)}))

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
    add_measures(report, content, runs)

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


@pytest.mark.parametrize(("key", "seconds"), [("perk.rapid_arrows", 5), ("perk.hive_mind", 8)])
def test_a_perk_of_towers_is_tried_where_towers_fight_and_a_target_is_locked(content, key, seconds):
    loadout = loadout_for(content, key)
    stand = TowerPerkTrial(
        hero=loadout.hero, cards=loadout.cards(content), towers=loadout.towers, seconds=seconds
    )

    without, held = (
        one.perform(content) for one in (stand, stand.with_changes(cards=[*stand.cards, (key, 1)]))
    )

    assert held.dealt[-1] > without.dealt[-1] > 0


def test_a_perk_of_one_tower_meets_that_tower_alone(content):
    assert loadout_for(content, "perk.rapid_arrows").towers == ("arrow",)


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
