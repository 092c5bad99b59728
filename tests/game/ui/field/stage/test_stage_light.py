from dataclasses import replace

import numpy as np
import pytest

from components.ecs.spawn import spawn
from components.events import BlackoutChanged, FlareStarted
from components.stage import Flare, Flask
from game.ui.field.stage.backdrop import FRAY
from systems.stage import lighting

X, Y = np.meshgrid(np.arange(640) - 319.5, np.arange(360) - 179.5)
FIELD = abs(Y) < 125


@pytest.fixture
def camera(stage_camera):
    return stage_camera


def near(x, y, radius):
    return np.hypot(X - x, Y - y) < radius


def is_warm(picture):
    return picture[..., 0] > picture[..., 2] + 15


def edge_of(picture):
    """In each row, the x of the steepest turn from red to blue."""
    warmth = (picture[..., 0] - picture[..., 2])[FIELD[:, 0], 280:360]
    return (warmth[:, :-1] - warmth[:, 1:]).argmax(axis=1) - 39


def black_out(camera):
    camera.arena.game.enter()
    lighting.add_oil(-1)
    camera.arena.view.light.front = -320
    camera.arena.skip(1)


@pytest.mark.parametrize("front", [-150, -40, 60])
def test_the_ground_is_warm_up_to_the_front_and_cold_beyond(camera, front):
    camera.arena.view.light.front = front

    warm = is_warm(camera.capture())

    assert warm[FIELD & (X > -250) & (front - FRAY > X)].mean() > 0.97
    assert warm[FIELD & (front + FRAY + 10 < X)].mean() < 0.02


def test_the_edge_is_ragged_and_moves_but_keeps_near_the_front(camera):
    edges = []
    for _ in range(4):
        camera.field.update(0.7)
        edges.append(edge_of(camera.capture()))

    for edge in edges:
        assert (abs(edge) <= FRAY + 1).mean() > 0.97
        assert edge.std() > 2
    assert abs(edges[0] - edges[1]).mean() > 1


def test_a_hero_lights_their_glow_and_no_more(camera):
    view = camera.arena.view
    view.position.x, view.position.y, glow = 180, 60, view.stage.light.glow

    warm = is_warm(camera.capture())

    assert warm[near(180, 60, glow - 10) & ~near(180, 60, 25)].mean() > 0.9
    assert warm[near(180, 60, glow + 30) & ~near(180, 60, glow + 12)].mean() < 0.05


def test_a_beacon_shows_each_state_and_keeps_its_pool_while_it_gutters(camera):
    beacon = max(camera.arena.view.beacons(), key=lambda one: one.x)
    radius = camera.arena.view.stage.beacons.radius
    pool = near(beacon.x, beacon.y, radius - 10) & ~near(beacon.x, beacon.y, 40)
    pictures = []
    for beacon.kindling, beacon.flame in ((0, 0), (0.3, 0), (0.8, 0), (0, 1), (0, 0.1)):
        pictures.append(camera.capture())

    assert len({picture.tobytes() for picture in pictures}) == 5
    assert [is_warm(picture)[pool].mean() > 0.8 for picture in pictures] == [0, 0, 0, 1, 1]
    assert pictures[3][pool].mean() > pictures[4][pool].mean()


def test_the_lantern_is_brighter_with_more_oil(camera):
    bright = []
    for camera.arena.view.light.oil in (0.05, 0.35, 0.65, 1):
        picture = camera.capture()[(abs(X + 286) < 12) & (Y > 25) & (Y < 110)]
        bright.append((picture[:, :2].min(axis=1) > 190).sum())

    assert bright == sorted(set(bright))


def test_a_drinker_draws_a_stream_of_oil(camera):
    view = camera.arena.view
    camera.arena.spawn("oil_leech", view.stage.light.lantern.x + 30, view.stage.light.lantern.y)
    waiting = camera.capture()

    view.light.drinkers = 1

    assert camera.changed(waiting)[(X < -240) & (abs(Y) < 20)].sum() > 30


@pytest.mark.slow
@pytest.mark.parametrize("third", range(3))
@pytest.mark.parametrize("blackout", [False, True])
def test_every_monster_in_the_dark_is_dim_with_bright_eyes(camera, base_content, blackout, third):
    if blackout:
        black_out(camera)
    camera.arena.view.light.front = min(-180, camera.arena.view.light.front)
    names = [name for name, kind in base_content.monster.items() if kind.rank == "normal"][third::3]
    places = [(x, y) for y in (-60, -30, 30, 60, 120) for x in range(-130, 200, 30)]
    placed = list(zip(names, places[: len(names)], strict=True))
    empty = camera.capture()
    for name, (x, y) in placed:
        camera.arena.spawn(name, x, y, unlit=0)
    lit = camera.capture()

    camera.arena.view.monsters.unlit[:] = 1

    dark, drawn = camera.capture(), camera.changed(empty)
    for name, (x, y) in placed:
        body = drawn & near(x, y + 8, 15)
        assert body.sum() > 30, name
        assert dark[body].max() > 230, name
        body &= dark.max(axis=-1) < 200  # Without the eyes.
        assert dark[body].mean() < lit[body].mean(), name


def test_a_blackout_leaves_only_the_heros_glow(camera):
    black_out(camera)

    picture = camera.capture()

    assert np.percentile(picture[~near(-250, -110, 100)].max(axis=1), 98) < 45
    assert is_warm(picture)[near(-250, -110, 45) & (X > -225)].mean() > 0.9


def test_a_flare_is_brightest_where_it_has_got_to_and_then_fades(camera):
    arena, before = camera.arena, camera.capture()
    speed = arena.view.stage.light.flare_speed
    arena.game.enter()
    spawn(Flare(arena.view.hero, arena.game.tick, -320))
    camera.play(54)

    brightness = camera.capture()[abs(Y[:, 0]) < 40].mean(axis=(0, 2))

    assert brightness.argmax() - 320 == pytest.approx(speed * 0.9 - 320, abs=16)
    camera.play(200)
    assert camera.capture()[X > 150].mean() == pytest.approx(before[X > 150].mean(), abs=4)


@pytest.mark.parametrize("event", [FlareStarted(), BlackoutChanged(began=True)])
def test_with_flashes_and_shake_off_the_far_side_stays_still(camera, event):
    calm = replace(camera.field.options, flashes=False, shake=0)
    camera.field.options, before = calm, camera.capture()

    camera.field.on_events([event], camera.arena.view)

    assert not camera.changed(before)[X > 0].any()
    camera.field.options = replace(calm, flashes=True)
    assert camera.changed(before)[X > 0].mean() > 0.5


def test_the_pouring_place_is_marked_only_while_a_flask_is_carried(camera):
    view, rules = camera.arena.view, camera.arena.view.stage.light
    place = rules.lantern.x, rules.lantern.y
    ring = near(*place, rules.pour_radius - 1.2) & ~near(*place, rules.pour_radius - 2.8)
    view.position.x = 100
    camera.arena.game.enter()
    spawn(flask := Flask(200, 50, -99))

    def marked():
        return np.median(camera.capture()[ring], axis=0)

    lying = marked()
    flask.carrier = view.hero
    filling = marked()
    view.light.oil = rules.full
    flaring = marked()

    assert lying[1] < 180 < filling[1]
    assert filling[2] < 130 and flaring[2] > 220
