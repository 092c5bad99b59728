import pytest

from data.schema.ground import HazardDef
from game.testing import Arena, edited

MIDDLE, RIM = (180 + 60, 320 - 100), (180 + 60, 320 - 74)
POND = {"places": [{"x": -100, "y": 60}], "radius": 40, "style": "water", "colour": "n"}


@pytest.fixture
def pond(camera, base_content):
    """Moves the camera to the bare stage, with a pond that has these fields."""
    made = []

    def make(**fields):
        stage = {"hazards": {"it": HazardDef(**POND | fields)}}
        made.append(Arena(edited(base_content, {"stage.open_field": stage}), stage="open_field"))
        camera.arena = made[-1]
        camera.arena.view.position.x = -250
        return camera

    yield make
    for arena in made:
        arena.close()


def wet(camera, seconds):
    """Whether the pond's middle and its rim are blue, after this long."""
    camera.play(round(seconds * 60))
    picture = camera.capture()
    patches = [picture[y - 2 : y + 3, x - 2 : x + 3].mean(axis=(0, 1)) for y, x in (MIDDLE, RIM)]
    return [bool(blue > 0.7 * red) for red, _, blue in patches]


def test_a_tide_spreads_from_its_middle_during_its_warning_and_ebbs_afterwards(pond):
    camera = pond(warning=2, rhythm={"every": 30, "lasts": 0.5, "delay": 0.3})

    seen = [wet(camera, seconds) for seconds in (0.2, 1.4, 0.9, 1.2, 2.4)]

    assert seen == [[False, False], [True, False], [True, True], [True, False], [False, False]]


def test_a_monster_s_harmless_water_is_not_marked_in_red_as_its_sinkholes_are(camera):
    def red_after(skill):
        colossus = camera.arena.spawn("bog_colossus", x=300, speed=0, cast_at=0)
        camera.arena.cast(skill, by=colossus)
        camera.play(90)
        around_hero = camera.capture()[130:230, 270:370]
        return int(((around_hero[..., 0] > 220) & (around_hero[..., 1] < 100)).sum())

    assert red_after("marsh_flood") < 50 < red_after("sinkholes")
