import numpy as np
import pytest

from components.areas import Circle
from components.combat import Cast, Telegraph
from components.ecs.spawn import despawn, spawn
from game.ui.field import FieldOptions
from game.ui.kit.redraw_timer import CROWDED, Turn
from systems import DespawnSystem
from systems.combat import spells

MIDDLE = np.s_[100:260, 220:420]


@pytest.fixture
def camera(camera):
    """The monsters have just had their turn. The crowd is off the screen."""
    for _ in range(CROWDED):
        camera.arena.spawn("skeleton", 480, 0)
    camera.arena.view.position.x = -250
    camera.arena.view.clock.tick = 400 + Turn.MONSTERS.offset
    return camera


def shapes(camera, empty):
    """Which pixels in the middle of the field have something on them."""
    return camera.changed(empty)[MIDDLE]


def next_tick(camera):
    camera.arena.view.clock.tick += 1


def move(table, entity, dx, dy):
    row = table.row(entity)
    table.x[row] += dx
    table.y[row] += dy


@pytest.mark.parametrize("monster", ["skeleton", "dread_knight"])
def test_between_turns_a_monster_and_its_markers_keep_up_with_it(camera, monster):
    arena, empty = camera.arena, camera.capture()
    entity = arena.spawn(monster, 0, 0)
    before = shapes(camera, empty)

    move(arena.view.monsters, entity, 20, 7)
    next_tick(camera)

    moved = np.roll(before, (7, 20), (0, 1))
    assert before.sum() > 100
    assert (shapes(camera, empty) != moved).sum() < before.sum() * 0.06


def test_between_turns_the_dead_go_and_whoever_takes_their_row_stays_put(camera):
    arena, empty = camera.arena, camera.capture()
    dying = arena.spawn("skeleton", -40, 0)
    arena.spawn("skeleton", 40, 0)
    before = shapes(camera, empty)

    despawn(dying)
    arena.run(DespawnSystem)
    arena.view.clock.tick = 400 + Turn.MONSTERS.offset + 1

    after = shapes(camera, empty)
    assert before[:, :100].any() and not after[:, :100].any()
    assert (after[:, 100:] == before[:, 100:]).all()


def test_between_turns_a_hero_keeps_up(camera):
    arena, empty = camera.arena, camera.capture()
    arena.view.position.x, arena.view.clock.tick = 0, 400 + Turn.HEROES.offset
    _, before = shapes(camera, empty), camera.capture()

    move(arena.view.allies, arena.view.hero.entity, 60, 0)
    next_tick(camera)

    bar = (before == (np.array(camera.field._layers.palette.red) * 255).round()).all(axis=2)
    assert bar.sum() >= 10
    assert (camera.capture()[np.roll(bar, 60, 1)] == before[bar]).all()


def test_a_new_monster_waits_for_the_next_turn(camera):
    empty, shown = camera.capture(), []
    camera.arena.spawn("skeleton", 0, 0)

    for _ in range(4):
        next_tick(camera)
        shown.append(bool(shapes(camera, empty).any()))

    assert shown == [False, False, False, True]


def test_a_picture_that_has_stopped_is_up_to_date(camera):
    empty = camera.capture()
    camera.arena.spawn("skeleton", 0, 0)
    next_tick(camera)

    assert [bool(shapes(camera, empty).any()) for _ in range(2)] == [False, True]


def test_without_a_crowd_nothing_waits(stage_camera):
    stage_camera.arena.view.clock.tick = 400 + Turn.MONSTERS.offset
    stage_camera.arena.spawn("skeleton", 480, 0)
    empty = stage_camera.capture()

    stage_camera.arena.spawn("skeleton", 0, 0)
    next_tick(stage_camera)

    assert shapes(stage_camera, empty).sum() > 100


def test_a_player_may_turn_it_off(camera):
    camera.field.options = FieldOptions(quick_crowds=False)
    empty = camera.capture()

    camera.arena.spawn("skeleton", 0, 0)
    next_tick(camera)

    assert shapes(camera, empty).any()


def test_a_warning_never_waits(camera):
    empty = camera.capture()
    spell = spells.spell(camera.arena.view.hero, "fireball", 1, "monster")

    spawn(Telegraph(Cast(spell, 0, 0, 0, 0, 0), Circle(0, 0, 40), 400, 500, False))
    next_tick(camera)

    assert shapes(camera, empty).sum() > 200
