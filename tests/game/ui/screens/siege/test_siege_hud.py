import numpy as np

from components.waves import SpawnGroup
from systems.merchant import relics
from systems.monsters import spawning


def test_a_catapult_on_the_field_is_marked(player, start_siege):
    battle = start_siege()
    player.tap("g")
    player.wait(0.1)
    assert "Break it!" not in player.says()

    battle.run.enter()
    spawning.spawn_group(SpawnGroup("catapult", np.array([280.0]), np.array([0.0]), None))

    assert "Break it!" in player.says()


def test_a_relic_does_not_cover_the_scrap(player, start_siege):
    battle = start_siege()
    player.tap("g")
    player.wait(0.1)
    battle.run.enter()
    relics.give(battle.view.hero, "glass_crown")

    player.says()

    boxes = {target.name: target.box for target in battle.focus.targets}
    assert boxes["held relic.glass_crown"].gap_to(boxes["icon_scrap"]) > 0
