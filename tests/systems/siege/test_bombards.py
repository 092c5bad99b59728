import pytest

from components.events import StructureDamaged
from game.testing import Arena, base_content, edited


def test_it_halts_inside_the_heroes_ground_and_shells_the_lantern_after_its_delay():
    content = edited(base_content(), {"monster.catapult": {"bombards_after": 2}})
    siege = Arena(content, mode="siege")
    catapult = siege.spawn("catapult", 330, 85)

    siege.play(6)
    assert not siege.told(StructureDamaged)
    siege.play(2)

    assert [hit.lantern for hit in siege.told(StructureDamaged)] == [True]
    assert 270 < siege.position(catapult)[0] < siege.view.bounds.right


def test_by_a_lane_from_the_top_it_halts_just_below_the_edge():
    siege = Arena(mode="siege", map="twin_lights")
    catapult = siege.spawn("catapult", 96, 150)

    siege.play(3)

    assert 115 < siege.position(catapult)[1] < siege.view.bounds.top


@pytest.mark.parametrize("tower", ["arrow", "barracks"])
@pytest.mark.parametrize(("kind", "hurt"), [("catapult", False), ("slime", True)])
def test_no_tower_or_soldier_goes_for_it(siege, tower, kind, hurt):
    siege.build(tower, x=250, y=60)
    siege.spawn(kind, 280, 85, health=1000, speed=0)

    siege.play(2)

    assert bool(siege.view.damage.dealt) == hurt
