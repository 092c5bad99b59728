import json
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from data.loading import load
from data.schema.presentation.art import SpriteDef
from data.sprite_clips import centred_pixels, clips, pixels

SHEET = '[sprite.a]\nfile = "a.png"\ncolumns = 3\nrows = 2\n'
ASEPRITE = '[sprite.a]\nfile = "a.png"\naseprite = "a.json"\n'
TEXT = '[sprite.a]\nframes = ["12", "21"]\n'


def png(reds):
    """A pixel for each number, which is its red. 0 is clear."""
    red = np.array(reds, np.uint8)
    file = BytesIO()
    Image.fromarray(np.dstack([red, red * 0, red * 0, (red > 0) * np.uint8(255)])).save(file, "PNG")
    return file.getvalue()


def frame(x, w=1, **fields):
    box = {"x": 0, "y": 0, "w": w, "h": 1}
    whole = {"frame": box | {"x": x}, "spriteSourceSize": box, "sourceSize": {"w": w, "h": 1}}
    return whole | {"duration": 100 + x} | fields


def tag(name, first, last, **fields):
    return {"name": name, "from": first, "to": last, **fields}


def export(*tags, frames=None, image=None):
    """By default it has twelve frames of one pixel, whose reds count from 1."""
    frames = [frame(x) for x in range(12)] if frames is None else frames
    text = json.dumps({"frames": frames, "meta": {"frameTags": tags}}, indent=1)
    return {"a.png": png(image or [range(1, 13)]), "a.json": text}


@pytest.fixture
def read(pack):
    """Each clip's reds, in the order of play, and the clips."""

    def reds_and_clips(text, files=None):
        content = load([pack(text, files=files)]).content
        sprite = content.sprite["mod:a"]
        found = clips(sprite)
        reds = {name: pixels(sprite, content.palette, name)[..., 0] for name in found}
        return {name: red.ravel().tolist() for name, red in reds.items()}, found

    return reds_and_clips


def test_plain_frames_are_a_walk_with_no_speed_of_its_own(read):
    _, found = read(TEXT + 'animations.Wind-Up = { frames = ["33"], fps = 4, loops = true }')

    assert found == {"walk": (("12", "21"), (), True), "windup": (("33",), (0.25,), True)}


def test_a_row_ends_at_its_last_drawn_frame(read):
    rows = "animations.stand = { row = 1 }\nanimations.fall = { row = 2, fps = 5 }"

    reds, found = read(SHEET + rows, {"a.png": png([[1, 0, 3], [4, 5, 0]])})

    assert reds == {"stand": [1, 0, 3], "walk": [1, 0, 3], "fall": [4, 5]}
    assert (found["fall"].seconds, found["fall"].loops) == ((0.2, 0.2), False)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "order"),
    [
        ({}, [2, 3, 4]),
        ({"direction": "reverse", "repeat": "2"}, [4, 3, 2, 4, 3, 2]),
        ({"direction": "pingpong"}, [2, 3, 4, 3]),
        ({"direction": "pingpong", "repeat": "1"}, [2, 3, 4]),
        ({"direction": "pingpong_reverse", "repeat": "2"}, [4, 3, 2, 3, 4]),
    ],
)
def test_a_tag_plays_as_in_aseprite(read, fields, order):
    reds, found = read(ASEPRITE, export(tag(" Attack", 1, 3, **fields)))

    assert reds["attack"] == order
    assert found["attack"].seconds == tuple((99 + red) / 1000 for red in order)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_hash_form_keeps_its_order_when_its_keys_are_sorted(read, encoding):
    files = export(frames=dict(sorted((f"骑士2 {x}.ase", frame(x)) for x in range(12))))
    files["a.json"] = files["a.json"].replace("\n", "\r\n").encode(encoding)

    assert read(ASEPRITE, files)[0] == {"walk": list(range(1, 13))}


def test_trimmed_and_padded_frames_go_back_to_their_place(read):
    placed = {"spriteSourceSize": {"x": 2, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 4, "h": 1}}
    padded = frame(0, **placed, frame={"x": 0, "y": 0, "w": 3, "h": 3})
    files = export(frames=[frame(3, **placed), padded], image=[[0, 0, 0, 7], [0, 9, 0, 0], [0] * 4])

    assert read(ASEPRITE, files)[0] == {"walk": [0, 0, 7, 0, 0, 0, 9, 0]}


def test_a_tag_can_be_renamed_and_retimed(read):
    text = ASEPRITE + 'animations.attack = { tag = "Slash", fps = 20 }'

    reds, found = read(text, export(tag("slash", 2, 3), tag("Idle", 0, 1)))

    assert reds == {"attack": [3, 4], "stand": [1, 2], "walk": [1, 2]}
    assert found["attack"].seconds == (0.05, 0.05)


def test_a_skin_recolours_every_animation(pack):
    text = TEXT + 'animations.fall = { frames = ["13"] }'
    sprite = load([pack(text)]).content.sprite["mod:a"]

    assert sprite.recoloured({"1": "4"}).grids == ("42", "24", "43")


TWO_ROWS = {"a.png": png([[1, 2, 3], [0, 0, 0]])}
HUGE = [frame(0, sourceSize={"w": 256, "h": 256})] * 64


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "files", "line", "words"),
    [
        (TEXT + 'animations.fall = { frames = ["123"] }', {}, 3, "3 × 1, but the sprite's are 2"),
        (TEXT + 'animations.fall = { frames = ["1?"] }', {}, 3, '"?" is not in the palette'),
        (TEXT + "animations.fall = { fps = 3 }", {}, 3, 'needs "frames", a "row" or a "tag"'),
        (TEXT + "animations.fall = { row = 1 }", {}, 3, "needs a sheet"),
        (TEXT + 'animations.fall = { row = 1, tag = "a" }', {}, 3, "only one of"),
        (TEXT + "animations.walk = {}\nanimations.run = {}", {}, 4, 'same animation as "walk"'),
        (SHEET + "animations.fall = { row = 3 }", TWO_ROWS, 5, "rows = 2"),
        (SHEET + "animations.fall = { row = 2 }", TWO_ROWS, 5, "row 2 of the sheet is empty"),
        (SHEET, {"a.png": png([[1, 2, 3]])}, 1, "not 2 rows of 3"),
        ('[sprite.a]\naseprite = "a.json"', export(), 1, 'needs a "file"'),
        (ASEPRITE + 'animations.fall = { tag = "Slap" }', export(tag("Slam", 0, 1)), 4, "Slam"),
        (ASEPRITE, export(tag("walk", 3, 12)), 3, "frames 4 to 13, but there are 12"),
        (ASEPRITE, export(tag("walk", 0, 11, repeat="6")), 1, "plays 72 frames"),
        (ASEPRITE, export(frames=[frame(12)]), 3, "frame 1 lies outside"),
        (ASEPRITE, export(frames=[frame(0), frame(1, w=2)]), 3, "several sizes"),
        (ASEPRITE, export(frames=[frame(0, rotated=True)]), 3, "frames.0.rotated"),
        (ASEPRITE, export(frames=HUGE), 1, "limit of 4000000 pixels"),
        (ASEPRITE, export() | {"a.json": '{\n"frames": ['}, 3, "in line 2"),
        (ASEPRITE, export() | {"a.json": "[" * 100_000}, 3, "is not JSON"),
        (ASEPRITE, export() | {"a.json": b"\0\1\0\0\xe0\xa5"}, 3, "Aseprite's own file"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) and "[" not in value else "",
)
def test_a_fault_names_its_line_and_cause(pack, faults, text, files, line, words):
    [fault] = faults(pack(text, files=files))

    assert fault.startswith(f"mod/content.toml:{line}:")
    assert words in fault


def test_a_name_that_nothing_plays_is_warned_of(pack):
    text = ASEPRITE + 'animations.atack = { tag = "walk" }\nanimations.fireball = { tag = "walk" }'

    warnings = load([pack(text, files=export(tag("walk", 0, 1), tag("Jump", 2, 3)))]).warnings

    assert sorted(warning.line for warning in warnings) == [3, 4]
    assert all("is never played" in warning.message for warning in warnings)


def test_a_larger_animation_keeps_its_feet_where_the_walk_has_them(content):
    swing = {"frames": ["6... .6.. .66. .66."]}
    sprite = SpriteDef.model_validate({"frames": ["66 66"], "animations": {"attack": swing}})

    [frame] = centred_pixels(sprite, content.palette, "attack")

    assert frame.shape[:2] == (6, 4)
    assert frame[2:4, 1:3, 3].all()
    assert not frame[4:].any()
