import pytest

from components.ecs.handles import Health
from components.siege import Boost, Tower
from systems import TowerUpkeepSystem


def test_the_best_aura_in_range_counts_and_a_wreck_gives_none(siege, content):
    near, far = (siege.of(siege.build("arrow", x=x), Tower) for x in (50, 250))
    weak, strong = siege.build("banner", 1, 0, 20), siege.build("banner", 3, 0, -20)
    first, _, third = content.tower["banner"].aura.damage
    assert (near.boost, far.boost) == (Boost(damage=third), Boost())
    assert siege.of(strong, Tower).boost.damage == first

    siege.of(strong, Health).current = 0
    siege.run(TowerUpkeepSystem)
    assert near.boost.damage == first and siege.of(weak, Tower).boost == Boost()


def test_the_numbers_shown_with_an_aura_are_those_that_it_fights_with(siege):
    tower = siege.of(siege.build("arrow", 1, 100), Tower)
    siege.build("banner", 1, 100, 40, "war_drums")
    slime = siege.spawn("slime", 130, health=1000, speed=0)

    siege.play(0.3)

    shown = siege.view.tower_numbers("arrow", 1).boosted(tower.boost)
    assert 1000 - siege.health(slime) == pytest.approx(shown.damage)
    assert (tower.ready_at - tower.fired_at) / 60 == pytest.approx(shown.seconds, abs=0.02)
