import numpy as np
import pytest

from components import events as ev
from data.schema.presentation.look import LookLayer
from game.testing import Arena, edited
from game.ui.art import Art
from game.ui.field import FieldOptions, FieldRenderer
from systems.combat import statuses

HERE = np.array([60.0])


@pytest.fixture(scope="module")
def field(cookbook):
    return FieldRenderer(Art(cookbook), cookbook)


@pytest.fixture
def camera(camera, field, cookbook):
    camera.field = field
    camera.arena = Arena(edited(cookbook, {"monster.slime": {"speed": 0, "attack": 0}}))
    field.reset()
    field.options = FieldOptions(shake=0)
    yield camera
    camera.arena.close()


def around(pixels, x, y, reach=3):
    return pixels[180 + y - reach : 181 + y + reach, 320 + x - reach : 321 + x + reach]


def is_red(pixels):
    return (pixels[..., 0] > 200) & (pixels[..., 1] < 110)


def test_a_lob_flies_above_its_shadow(camera):
    target, before = camera.arena.spawn("slime", x=160, health=1e6), camera.capture()
    camera.arena.cast("cookbook:fire_flask", at=target)
    camera.arena.play(camera.arena.view.telegraphs()[0].lands / 120)

    changed = camera.changed(before)

    assert around(changed, 80, 67).any()
    assert around(changed, 80, 0).any()
    assert not around(changed, 80, 25).any()


@pytest.mark.parametrize("hostile", [False, True])
def test_a_beam_is_drawn_where_it_has_swept_to(camera, hostile):
    slime, before = camera.arena.spawn("slime", x=100, health=1e6), camera.capture()
    camera.arena.cast("cookbook:searchlight", **{"by" if hostile else "at": slime})
    camera.arena.play(1)

    swept = (100, -70) if hostile else (0, 70)
    assert around(camera.changed(before), *swept).all()
    assert not around(camera.changed(before), 50, 0).any()
    assert is_red(around(camera.capture(), *swept, 12)).any() == hostile


def test_a_waiting_mine_does_not_fill_its_blast(camera):
    camera.arena.view.position.x = -100
    before = camera.capture()
    camera.arena.view.position.x = 0
    camera.arena.cast("cookbook:trip_mine")
    camera.arena.view.position.x = -100
    camera.arena.play(0.5)

    assert around(camera.changed(before), 0, 2).all()
    assert not around(camera.changed(before), 30, 0).any()


@pytest.mark.parametrize(
    "event",
    [
        ev.Teleported(0, -60, 0, 60, 0),
        ev.MonstersRemoved("charmed", HERE, HERE * 0),
        ev.MonstersRemoved("dismissed", HERE, HERE * 0),
        ev.Dismissed(HERE, HERE * 0),
    ],
)
def test_an_action_has_an_effect_where_it_happened(camera, event):
    before = camera.capture()

    camera.field.on_events([event], camera.arena.view)

    assert around(camera.changed(before), 60, 8, 6).any()


def test_a_status_changes_the_heros_sprite_while_it_lasts(camera, cookbook):
    art, arena = Art(cookbook), camera.arena
    arena.grant("status.cookbook:wolf_form")
    assert art.current_sprite_id(arena.view) == "spirit_wolf"

    arena.play(3.2)
    assert art.current_sprite_id(arena.view) == "warrior"


def test_a_statuss_emblem_circles_the_hero(camera, cookbook, monkeypatch):
    camera.arena.grant("status.charged")
    before = camera.capture()
    monkeypatch.setitem(vars(cookbook.status["charged"]), "emblem", "shot_sun")

    changed = camera.changed(before)

    assert around(changed, 0, 8, reach=30).sum() == changed.sum() > 50


def test_a_statuss_layers_play_around_the_hero_while_it_lasts(camera, cookbook, monkeypatch):
    camera.arena.grant("status.charged")
    before = camera.capture()
    layer = LookLayer(sprite="fx_star", place="edge", count=4, fade=0)
    monkeypatch.setitem(vars(cookbook.status["charged"]), "layers", (layer,))

    changed = camera.changed(before)
    statuses.remove_from_hero(camera.arena.view.hero, "charged")

    assert around(changed, 0, 0, reach=30).sum() == changed.sum() > 50
    assert not camera.changed(before).any()
