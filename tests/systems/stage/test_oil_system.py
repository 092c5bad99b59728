import pytest

from components.events import BlackoutChanged
from systems import OilSystem


def used_in(arena, seconds):
    arena.light.oil = 1
    arena.repeat(OilSystem, seconds)
    return (1 - arena.light.oil) / seconds


def at_lantern(arena, monster, **columns):
    return arena.spawn(monster, arena.rules.light.lantern.x, arena.rules.light.lantern.y, **columns)


def test_the_lantern_burns_about_two_flasks_a_wave(stage):
    burnt = used_in(stage, 2)

    assert burnt == pytest.approx(stage.rules.light.burn)
    assert 1.5 < burnt * stage.content.rules.waves.seconds / stage.rules.light.flask < 2.5


def test_a_drinker_drinks_only_at_the_lantern_and_not_while_stunned(stage):
    burn, drinks = stage.rules.light.burn, stage.content.monster["oil_leech"].drinks
    stage.spawn("oil_leech", 0)
    at_lantern(stage, "slime")
    assert used_in(stage, 1) == pytest.approx(burn)

    leech = at_lantern(stage, "oil_leech")
    assert used_in(stage, 1) == pytest.approx(burn + drinks) and stage.light.drinkers == 1

    stage.afflict(leech, "stunned", 3)
    assert used_in(stage, 0.6) == pytest.approx(burn) and stage.light.drinkers == 0


def test_any_number_of_drinkers_take_only_so_much(stage):
    rules = stage.rules.light
    stage.crowd("oil_leech", 300, rules.lantern.x, rules.lantern.y)

    assert used_in(stage, 1) == pytest.approx(rules.burn + rules.most_drunk)


def test_running_dry_begins_one_blackout_in_which_nobody_drinks(stage):
    at_lantern(stage, "oil_leech")
    stage.light.oil = stage.rules.light.burn

    stage.repeat(OilSystem, 5)

    assert stage.told(BlackoutChanged) == [BlackoutChanged(True)]
    assert (stage.light.oil, stage.light.drinkers, stage.game.outcome) == (0, 0, None)
