import pytest

from data.schema.ground import BreakableDef, HazardDef, ObstacleDef
from game.testing import Arena, edited
from game.ui.field.stage.ground import sprite_of

SPOT = [{"x": -100, "y": 60}]
THERE = 180 + 62, 320 - 100


@pytest.fixture
def look(camera, base_content):
    """Moves the camera to an arena on the first stage, with these fields, at the same moment."""
    made = []

    def look(**fields):
        made.append(Arena(edited(base_content, {"stage.open_field": fields}), stage="open_field"))
        camera.arena = made[-1]
        return camera

    yield look
    for arena in made:
        arena.close()


@pytest.mark.parametrize(
    "fields",
    [
        {"obstacles": {"it": ObstacleDef(sprite="column", places=SPOT)}},
        {"breakables": {"it": BreakableDef(sprite="barrel", places=SPOT)}},
        {"hazards": {"it": HazardDef(places=SPOT, damage=1)}},
    ],
)
def test_each_kind_is_drawn_where_it_stands(look, fields):
    bare = look().capture()

    changed = look(**fields).changed(bare)

    assert changed[THERE] and not changed[:, 320:].any()


def test_a_hazard_looks_different_when_off_announced_and_on(look):
    rhythm = {"every": 9, "lasts": 2, "delay": 0.3}
    hazard = HazardDef(places=SPOT, radius=30, damage=1, warning=0.3, rhythm=rhythm, colour="n")
    camera, colours = look(hazards={"it": hazard}), []

    for ticks in (10, 18, 18):
        camera.play(ticks)
        colours.append(camera.capture()[THERE])

    off, warned, on = colours
    assert warned[0] > off[0] + 30 and on[2] > off[2] + 30


def test_a_blast_is_announced_over_its_whole_area(look):
    barrel = BreakableDef(sprite="barrel", places=SPOT, blast={"radius": 40, "damage": 1})
    camera = look(breakables={"it": barrel})
    camera.arena.view.breakables()[0].hits_left = 0

    camera.play(5)
    red, green, _ = camera.capture()[180 + 60, 320 - 100 + 39]

    assert red > 240 and green < 90
    camera.play(50)
    assert not camera.arena.view.pending_blasts()


def test_a_breakable_shows_its_damage_and_that_it_is_about_to_send(look):
    sends = {"monster": "slime", "every": 9}
    tomb = BreakableDef(sprite="grave", damaged=["rock", "bones"], places=SPOT, hits=6, sends=sends)
    camera = look(breakables={"it": tomb})
    quiet = camera.capture()

    camera.arena.view.breakables()[0].sends_at = camera.arena.game.tick + 5

    assert camera.changed(quiet)[THERE[0] + 12, THERE[1]]
    assert [sprite_of(tomb, left) for left in (6, 5, 4, 3, 2, 1)] == [
        name for name in ("grave", "rock", "bones") for _ in range(2)
    ]
