from typing import get_args

import numpy as np

from data.schema.fields import Entry
from data.schema.siege.gear import Slot
from game.ui.art import PLACEHOLDER_SPRITE, Art, outlined
from game.ui.kit import icons
from game.ui.kit.icons import icon_of


def test_an_outline_touches_sides_but_not_corners():
    dot = np.full((1, 1, 1, 4), 255, np.uint8)

    alpha = outlined(dot, (1, 2, 3))[0, ..., 3]

    assert (alpha > 0).tolist() == [[0, 1, 0], [1, 1, 1], [0, 1, 0]]


def test_an_icon_falls_back_to_the_sprite_and_then_to_a_placeholder(base_content):
    art, slime = Art(base_content), base_content.monster["slime"]

    assert icon_of(slime.model_copy(update={"icon": "icon_blade"})) == "icon_blade"
    assert icon_of(slime.model_copy(update={"icon": None})) == slime.sprite
    assert art.sprite(icon_of(Entry(name="Bare"))) is PLACEHOLDER_SPRITE


def test_the_base_has_every_sprite_that_the_interface_shows(base_content):
    named = {name: value for name, value in vars(icons).items() if name.isupper()}
    slots = named.pop("EMPTY_SLOTS")
    shown = {*named.pop("SEATS"), *named.values(), *(slots[slot] for slot in get_args(Slot))}

    assert shown <= set(base_content.sprite)


def test_frames_wrap_round(base_content):
    art = Art(base_content)

    assert art.image("slime", 2) == art.image("slime", 0) != art.image("slime", 1)
