"""Mistakes in a stage's monsters and ground are reported at their line."""

import pytest

from data.loading import load

STAGE = '[stage.{}]\nextends = "open_field"\n{}\n'
POOL = "places = [{ x = 0, y = 0 }]"
WALL = (
    'obstacles.it = {{ sprite = "rock", lines = [[{{ x = 0, y = -150 }}, {{ x = 0, y = {} }}]] }}'
)
ROCK = 'obstacles.it = {{ sprite = "rock", places = [{{ x = {}, y = {} }}], radius = 60 }}'

MISTAKES = [
    ('obstacles.it = { sprite = "rock" }', "is nowhere"),
    ('breakables.it = { sprite = "rock" }', "is nowhere"),
    (f'breakables.it = {{ sprite = "rock", {POOL}, do = [{{ damage = 5 }}] }}', "acts on nobody"),
    (f"hazards.it = {{ {POOL} }}", "does nothing"),
    (f"hazards.it = {{ {POOL}, damage = 1, from_wave = 3, to_wave = 2 }}", "never comes"),
    (
        f"hazards.it = {{ {POOL}, damage = 1, rhythm = {{ every = 2, lasts = 2 }} }}",
        "cuts it short",
    ),
    (f"hazards.it = {{ {POOL}, damage = 1, seconds = 2 }}", "without apply"),
    (f'hazards.it = {{ {POOL}, monster_damage = 1, affects = "heroes" }}', "only heroes"),
    ('bosses = ["oil_leech"]', "List it in monsters"),
    ('only_own = true\nmonsters = ["slime"]\nwaves = ["first_boss"]', "wave with no boss"),
]


def test_each_mistake_gets_one_warning_on_its_own_line(pack):
    files = {f"{n}.toml": STAGE.format(f"s{n}", text) for n, (text, _) in enumerate(MISTAKES)}

    found = sorted(load([pack(files=files)]).warnings, key=lambda warning: warning.file)

    assert [(warning.file[-6:], warning.line) for warning in found] == [(n, 3) for n in files]
    for (_, advice), warning in zip(MISTAKES, found, strict=True):
        assert advice in warning.message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("only_own = true", "leaves no normal monster"),
        (WALL.format(150), "cut the lantern off"),
        (WALL.format(128), "cut the lantern off"),
        (ROCK.format(290, 0), "where monsters enter"),
        (ROCK.format(-278, -22), "from the lantern"),
        (ROCK.format(110, 84), "from the beacon at x = 110, y = 84"),
    ],
)
def test_a_stage_that_cannot_be_played_is_refused(pack, faults, text, says):
    line, *_ = faults(pack(STAGE.format("a", text)))

    assert line.startswith("mod/content.toml:3:") and says in line


def test_music_with_no_mood_must_be_named_by_a_stage(pack):
    piece = 'sections = [{ chords = "Dm", play = {} }]\n'
    text = f"[music.lost]\n{piece}[music.found]\n{piece}"

    [warning] = load([pack(text + STAGE.format("a", 'music.boss = ["found"]'))]).warnings

    assert warning.line == 1 and "never plays" in warning.message
