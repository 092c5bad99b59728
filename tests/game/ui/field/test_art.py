import numpy as np

from data.schema.fields import Entry
from game.ui.art import Art, outlined


def test_an_outline_touches_sides_but_not_corners():
    dot = np.full((1, 1, 1, 4), 255, np.uint8)

    alpha = outlined(dot, (1, 2, 3))[0, ..., 3]

    assert (alpha > 0).tolist() == [[0, 1, 0], [1, 1, 1], [0, 1, 0]]


def test_an_icon_falls_back_to_the_sprite_and_then_to_a_stand_in(base_content):
    art, slime = Art(base_content), base_content.monster["slime"]

    assert art.icon(slime.model_copy(update={"icon": "icon_blade"})) is art.texture("icon_blade")
    assert art.icon(slime.model_copy(update={"icon": None})) is art.texture(slime.sprite)
    assert art.icon(Entry(name="Bare")) is art.texture(None)


def test_frames_wrap_round(base_content):
    art = Art(base_content)

    assert art.texture("slime", 2) is art.texture("slime", 0) is not art.texture("slime", 1)
