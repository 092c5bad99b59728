import pytest

from data.schema.ground import HazardDef
from game.testing import Arena, edited
from game.ui.field.stage.molten import course_of

CHANNEL = HazardDef(
    lines=[[{"x": -100, "y": 140}, {"x": -100, "y": -140}]],
    radius=12,
    damage=1,
    warning=1,
    rhythm={"every": 30, "lasts": 0.5, "delay": 0.2},
    style="molten",
)


@pytest.fixture
def channel(stage_camera, base_content):
    fields = {"name": "Channel", "hazards": {"it": CHANNEL}, "obstacles": {}, "breakables": {}}
    changed = edited(base_content, {"stage.open_field": fields})
    stage_camera.arena = Arena(changed, stage="open_field")
    yield stage_camera
    stage_camera.arena.close()


def brightness(camera):
    """Of the channel's middle, near its source and near its end."""
    strip = camera.capture()[:, 216:224, :2].mean(axis=(1, 2))
    return strip[270:300].mean(), strip[60:90].mean()


def test_a_course_is_measured_from_its_first_point():
    depth, along, across = (part[140, 224] for part in course_of(CHANNEL))

    assert (depth, along, abs(across)) == pytest.approx((7.5, 100.5, 4.5))


def test_metal_pours_down_a_dark_channel_and_crusts_over_once_it_is_safe(channel):
    seen = []
    for ticks in (5, 57, 20, 60):
        channel.play(ticks)
        seen.append(brightness(channel))

    dry, pouring, full, cooling = seen
    assert max(dry) < 60 and max(cooling) < 70
    assert pouring[0] > pouring[1] + 50
    assert min(full) > 170
