from dataclasses import replace

import numpy as np
import pytest

from components.areas import Circle, Line
from components.combat import Cast, Telegraph
from components.ecs.spawn import spawn
from components.events import MonstersDamaged
from components.monsters import Boss
from components.stage import Flask
from components.waves import PendingSpawn, SpawnGroup
from game import BOTS, Run, Start, make_config
from game.ui.field.effects.damage_numbers import FloatingNumber
from systems.combat import spells

X, Y = np.meshgrid(np.arange(640) - 319.5, np.arange(360) - 179.5)


@pytest.fixture
def camera(stage_camera):
    return stage_camera


def warn(arena, area):
    arena.game.enter()
    spell = spells.spell(arena.view.hero, "fireball", 1, "monster")
    spell = replace(spell, skill=spell.skill.model_copy(update={"look": type(spell.skill.look)()}))
    spawn(Telegraph(Cast(spell, 0, 0, 0, 0, 0), area, 10, 100, False))


def crowd(arena, x, y, count=400, **columns):
    for dx, dy in np.random.default_rng(0).uniform(-70, 70, (count, 2)):
        arena.spawn("skeleton", x + dx, y + dy, **columns)


def border_of(area):
    return area.covers(X, Y, -0.3) & ~area.covers(X, Y, -1.7)


def is_danger(camera):
    red = np.array(camera.field._layers.danger) * 255
    return abs(camera.capture() - red).max(axis=2) < 2


@pytest.mark.parametrize("second", [Circle(50, 10, 45), Line(-60, -70, 200, 0.6, 0.8, 24)])
def test_two_warnings_that_overlap_have_one_outline(camera, second):
    first, before = Circle(0, 0, 50), camera.capture()

    warn(camera.arena, first)
    warn(camera.arena, second)

    red, union = is_danger(camera), first.covers(X, Y, 0) | second.covers(X, Y, 0)
    assert (camera.changed(before) != union).sum() <= 6
    for one, other in ((first, second), (second, first)):
        assert red[border_of(one) & ~other.covers(X, Y, 0)].all()
        assert not red[border_of(one) & other.covers(X, Y, -3) & (abs(X) > 3)].any()


def test_twenty_warnings_on_one_spot_look_like_one(camera):
    warn(camera.arena, Circle(150, 40, 40))
    one = camera.capture()

    for _ in range(19):
        warn(camera.arena, Circle(150, 40, 40))

    assert not camera.changed(one).any()


@pytest.mark.parametrize("x", [-120, 170])
def test_the_hero_and_a_warning_show_in_full_over_a_crowd_lit_or_not(camera, x):
    arena, area = camera.arena, Circle(x, 0, 60)
    arena.view.position.x, arena.view.position.y = x, 0
    warn(arena, area)
    alone = camera.capture()

    crowd(arena, x, 0, unlit=x > 0)

    assert not camera.changed(alone)[(abs(X - x) < 4) & (abs(Y - 6) < 6)].any()
    assert is_danger(camera)[border_of(area)].all()


def test_a_flask_and_its_beam_show_through_a_crowd(camera):
    crowd(camera.arena, 170, 20, unlit=1)
    before = camera.capture()

    spawn(Flask(170, 0, -99))

    gain = (camera.capture() - before)[..., 0]
    assert gain[(abs(X - 170) < 3) & (abs(Y - 4) < 2)].mean() > 120
    assert gain[(abs(X - 170) < 2) & (abs(Y - 35) < 15)].mean() > 80


def test_a_crowd_is_brighter_on_the_lanterns_side(camera):
    crowd(camera.arena, -120, 0, 300)

    blue = camera.capture()[..., 2]

    first, last = (blue[(abs(X - x) < 7) & (abs(Y) < 60)] for x in (-190, -62))
    assert np.percentile(first, 97) > np.percentile(last, 97) + 10


def test_a_group_that_walks_in_has_no_warning_but_a_surge_has_one_omen(camera):
    pending, before = camera.arena.view.waves.pending_spawns, camera.capture()
    group = SpawnGroup("husk", np.full(200, 340.0), np.linspace(-140, 140, 200))
    pending.append(PendingSpawn(group, -60, 60))
    assert not camera.changed(before).any()

    pending.append(PendingSpawn(group._replace(surge=True), -60, 60))
    omen = camera.capture()
    pending.append(PendingSpawn(group._replace(surge=True), -60, 60))

    assert not camera.changed(omen).any()
    assert camera.changed(before)[X > 280].mean() > 0.7
    assert not camera.changed(before)[X < 150].any()
    pending.clear()
    camera.arena.skip(5)
    assert not camera.changed(before)[X > 0].any()


def test_a_guarded_boss_is_tied_to_its_summons_alone(camera):
    arena = camera.arena
    boss = arena.spawn("brood_mother", 60, 30)
    arena.spawn("skeleton", 260, 40, summoner=boss)
    arena.spawn("skeleton", -140, 40)
    before = camera.capture()

    arena.of(boss, Boss).guarded = 0.5

    crossed = camera.changed(before).any(axis=0)
    assert crossed[(X[0] > 130) & (X[0] < 250)].all()
    assert not crossed[X[0] < -20].any()


def test_a_hit_says_which_of_its_targets_are_chaff(camera):
    arena = camera.arena
    arena.hit(arena.spawn("gloomling"), arena.spawn("husk"), damage=5)

    arena.play(1 / 60)

    [hits] = arena.told(MonstersDamaged)
    assert hits.chaff.tolist() == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize("anchored", [False, True])
def test_a_party_is_drawn_through_a_flare_and_a_blackout(camera, base_content, anchored):
    config = make_config(
        base_content, seed=2, party=["archer"], anchored=anchored, start=Start(wave=6, level=12)
    )
    with Run(base_content, config) as run:
        bot, view, seen = BOTS["idle"](0), run.view, set()
        view.light.oil, place = 1, view.stage.light.lantern
        spawn(Flask(place.x, place.y, 0, None if anchored else view.hero))
        view.position.x, view.position.y = place.x + 20, place.y
        for tick in range(200):
            view.light.oil = min(view.light.oil, 1 if tick < 100 else 1e-6)
            events = run.step_party([bot.act(run)] * 2)
            seen |= {type(event).__name__ for event in events}
            camera.field.on_events(events, view)
            camera.field.update(1 / 60)
            camera.field.prepare(view, 0.5)

    assert {"FlaskChanged", "FlareStarted", "BlackoutChanged"} <= seen


@pytest.mark.parametrize(("skill", "marked"), [("hex", True), ("spill_brood", False)])
def test_only_a_monster_whose_cast_can_hurt_is_marked_red(camera, skill, marked):
    arena = camera.arena
    caster = arena.spawn("egg_sac", -100, 60, cast_at=0, busy_until=60)

    arena.cast(skill, by=caster)

    assert is_danger(camera)[(abs(X + 100) < 20) & (abs(Y - 70) < 30)].any() == marked


def test_a_damage_number_is_drawn_over_an_elites_health_bar(stage_camera):
    camera, numbers = stage_camera, stage_camera.field._event_effects.numbers
    cream = np.round(np.array(camera.field._layers.palette.cream) * 255)

    def digit_pixels():
        counts = []
        for y in range(6, 34, 4):
            numbers.shown = [FloatingNumber(-100, y, 8888, age=0.1)]
            counts.append((camera.capture()[170:230, 200:240] == cream).all(axis=2).sum())
        return np.array(counts)

    alone = digit_pixels()
    camera.arena.spawn("alpha_wolf", -100, 0)

    assert alone.all() and (digit_pixels() >= alone).all()
