import numpy as np
import pytest
from pydantic import ValidationError

from data.schema.presentation.art import SpriteDef
from data.schema.presentation.scene import Floor, SceneDef
from game.ui.art import Art
from game.ui.field.scenery.ground import bake_ground

GREEN = ["#00ff00"]
LIGHT = {"warm": "#ffffff", "cold": "#ffffff", "mist": "#ffffff"}


@pytest.fixture
def bake(base_content):
    """Bakes a green scene with these fields, and tells which pixels are no longer green."""
    art = Art(base_content)
    art.register("brick", SpriteDef(frames=("rrrrrrrr " * 4,), outline=False))

    def bake(**fields):
        scene = SceneDef(grass=GREEN, dirt=GREEN, cobbles=GREEN, **LIGHT, **fields)
        picture = np.array(bake_ground(art, scene))
        return picture[..., 0] > 100

    return bake


@pytest.mark.parametrize("material", [{"stones": ["#ff0000"]}, {"tiles": ["brick"]}])
def test_a_floor_covers_its_span_and_no_more(bake, material):
    built = bake(floors=[{**material, "x": [-100, 0], "y": [0, 50]}])

    assert built[130:180, 220:320].all() and built.sum() == 100 * 50


def test_the_grass_shows_where_stones_are_missing(bake):
    built = bake(floors=[{"stones": ["#ff0000"], "missing": 0.3}])

    assert built.mean() == pytest.approx(0.7, abs=0.05)


def test_a_floor_of_nothing_is_refused():
    with pytest.raises(ValidationError, match="stones"):
        Floor()


def test_rows_run_along_an_edge_or_up_it(bake):
    along = {"sprites": ["brick"], "y": 170}
    up = {"sprites": ["brick"], "x": 0, "y": -190, "upright": True, "length": 100, "gap": 4}

    built = bake(rows=[along, up])

    assert built[6:10].all() and not built[10:260].any()
    assert built[280:360, 320:328].mean() == 0.5
