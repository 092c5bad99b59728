import pytest

from data.schema.siege.maps import MapDef
from game.testing import Arena, edited

LANTERN = {"x": -270, "y": 0}
BARE = {
    "name": "Test",
    "scene": "mill_road",
    "lantern": LANTERN,
    "lanes": [{"points": [{"x": 340, "y": y}, LANTERN]} for y in (100, 0, -100)],
    "plots": [{"x": 0, "y": 40}, {"x": 200, "y": 40}],
}


@pytest.fixture
def on_map(content):
    """Makes an arena on a bare map of three lanes, with these keys added."""
    made = []

    def make(config=None, **keys):
        changed = edited(content, {"map.mill_road": dict(MapDef.model_validate(BARE | keys))})
        made.append(arena := Arena(changed, mode="siege", map="mill_road", **config or {}))
        arena.view.position.x, arena.view.position.y = -260, -145
        return arena

    yield make
    for arena in made:
        arena.close()
