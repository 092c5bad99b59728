from game import load_content
from tools.balance.studies import perks
from tools.balance.trials import perk_trial
from tools.balance.trials.perk_trial import PerkTrial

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
triggers = [{ on = "time", every = 26, do = [{ gain = "gold" }] }]
"""


def test_fights_find_what_each_perk_does(executor, pack, monkeypatch, capsys):
    monkeypatch.setattr(perks, "LONG_FIGHT_FACTOR", 3)
    monkeypatch.setattr(PerkTrial, "life", 2)
    monkeypatch.setattr(perk_trial, "MOST_LIVES", 1)
    names = ["try:dud", "try:might", "try:study", "try:late"]

    report = perks.study_perks(executor, load_content([pack("try", TRIED)]), names, None, 0, 2)

    dud, might, study, late = report.findings["perks"]
    assert (dud.flags, study.flags, late.flags) == (["no effect"], [], ["slow"])
    assert dud.win_rate.value == dud.control_win_rate.value == 0.5
    assert might.damage_gain.value > 0.5 and might.win_rate.value == 1
    assert study.also_changes["prices"].value == -0.5
    assert "10/10 fights" in capsys.readouterr().err, "the four share two control fights"
