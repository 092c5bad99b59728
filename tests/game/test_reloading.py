import pytest

from game import Run
from game.reloading import config_after_reload
from game.testing import Arena


@pytest.mark.parametrize("mode", ["survival", "siege"])
def test_each_hero_of_a_party_keeps_their_own_cards(content, mode):
    arena = Arena(plain=False, waves=True, mode=mode, party=["mage"])
    arena.grant("perk.greed", hero=arena.heroes[1])
    arena.play(1)
    before = [hero.build for hero in arena.game.result().party]

    with Run(content, config_after_reload(arena.game, content)) as run:
        assert [hero.build for hero in run.result().party] == before
    assert before[0] != before[1]
    arena.close()


def test_a_stage_keeps_its_light(content):
    arena = Arena(plain=False, waves=True, stage="gate_road")
    arena.play(10)
    before = arena.game.view
    before.beacons()[0].flame = 0.5
    oil, flasks = before.light.oil, [(flask.x, flask.y) for flask in before.flasks()]

    with Run(content, config_after_reload(arena.game, content)) as run:
        view = run.view
        assert (run.config.stage, view.light.oil, view.beacons()[0].flame) == (
            "gate_road",
            oil,
            0.5,
        )
        assert [(flask.x, flask.y) for flask in view.flasks()] == flasks != []
    arena.close()
