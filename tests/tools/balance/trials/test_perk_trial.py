"""The fights give the answers that can be worked out by hand."""

import pytest

from components.combat import CombatQueues
from game.testing import edited
from tools.balance.trials.perk_trial import PerkTrial
from tools.balance.trials.stage_perk_trial import DARK, TRIP, LightPerkTrial


def test_more_health_lasts_that_much_longer_though_it_buys_no_whole_blow(content):
    def life(health):
        trial = PerkTrial(hero="warrior", cards=(), force=4 * 200 / health, with_rule=False)
        bare = edited(content, {"hero.warrior": {"modifiers": ()}})
        return trial.perform(bare).seconds

    assert life(220) - life(200) == pytest.approx(2.5 * 0.1 * PerkTrial.beat, abs=0.01)


def test_a_trip_spends_its_share_in_the_dark_and_pours_one_flask(content):
    trial = LightPerkTrial(hero="warrior", cards=(("perk.flamekeeper", 1),), seed=1)
    arena, dark = trial._arena(content), 0
    for _ in range(TRIP * 4):
        trial._direct(arena)
        arena.view.position.y += 1  # Off the beacon that has just been put there.
        dark += not arena.view.in_light()
        arena.skip(0.25)
    poured = [event.on for event in arena.the(CombatQueues).trigger_events].count("pour")
    arena.close()

    assert (dark / 4, poured) == (DARK[1] - DARK[0], 1)
