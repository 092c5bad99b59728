from dataclasses import replace
from math import cos, radians

import arcade
import esper
import numpy as np
import pytest

from components.areas import Circle, Cone, Line
from components.combat import Cast, Telegraph
from components.events import SkillCast
from data.schema.presentation.look import Look
from game import BOTS, Run, Start, make_config
from game.testing import Arena
from systems import party
from systems.combat import spells

X, Y = np.meshgrid(np.arange(640) - 319.5, np.arange(360) - 179.5)
AREAS = [
    Circle(150, 40, 45),
    Cone(60, -30, 90, 0.6, 0.8, 70, cos(radians(35))),
    Cone(160, -30, 70, -1, 0, 250, cos(radians(125))),
    Line(250, 90, 200, -0.8, -0.6, 22),
]


def make_spell(arena, role, **changes):
    arena.game.enter()
    spell = spells.spell(party.leader(), "fireball", 1, role)
    return replace(spell, skill=spell.skill.model_copy(update={"look": Look(**changes)}))


def add_telegraph(arena, area):
    cast = Cast(make_spell(arena, "monster"), 0, 0, 0, 0, 0)
    esper.create_entity(Telegraph(cast, area, -20, 100, False))


@pytest.mark.parametrize("safe", [False, True])
@pytest.mark.parametrize("area", AREAS)
def test_a_telegraph_covers_exactly_the_ground_that_hurts(camera, area, safe):
    camera.field.options = replace(camera.field.options, safe_danger=safe, effect_opacity=0)
    before = camera.capture()

    add_telegraph(camera.arena, area)

    assert (camera.changed(before) != area.covers(X, Y, 0)).sum() <= 4


def test_many_overlapping_telegraphs_do_not_hide_a_monster(camera):
    for _ in range(20):
        add_telegraph(camera.arena, Circle(150, 0, 60))
    bare = camera.capture()

    camera.arena.spawn("skeleton", 150, 0)

    assert camera.changed(bare).sum() > 100


def test_no_crowd_or_blast_hides_the_hero_or_a_telegraph(camera):
    arena, area = camera.arena, Circle(0, 0, 60)
    add_telegraph(arena, area)
    alone = camera.capture()
    for x, y in np.random.default_rng(0).uniform(-70, 70, (500, 2)):
        arena.spawn("skeleton", x, y)
    blast = SkillCast(make_spell(arena, "skill", style="burst"), 0, 0, 0, Circle(0, 0, 80))
    camera.field.on_events([blast] * 5, arena.view)
    camera.field._event_effects.update(0.1)

    same = ~camera.changed(alone)

    assert same[(abs(X) < 4) & (abs(Y - 6) < 6)].all()
    assert same[abs(np.hypot(X, Y) - 59) < 0.9].all()
    assert same[np.hypot(X, Y) < 55].mean() < 0.1


@pytest.mark.slow
@pytest.mark.parametrize("area", AREAS[::3] + AREAS[1:2])
def test_every_style_looks_different(camera, area):
    styles = Look.model_fields["style"].annotation.__args__
    pictures = set()
    for style in styles:
        camera.field.reset()
        spell = make_spell(camera.arena, "skill", style=style)
        camera.field.on_events([SkillCast(spell, 0, area.x, area.y, area)], camera.arena.view)
        for _ in range(2):
            camera.field._event_effects.update(0.06)
        pictures.add(camera.capture().tobytes())

    assert len(pictures) == len(styles)


@pytest.mark.slow
def test_every_monster_is_drawn_where_it_stands(camera, base_content):
    empty = camera.capture()
    positions = [(x, y) for y in (-120, -60, 60, 120) for x in range(-240, 300, 36)]
    placed = list(zip(base_content.monster, positions, strict=False))
    for name, (x, y) in placed:
        camera.arena.spawn(name, x, y)

    changed = camera.changed(empty)

    assert [n for n, (x, y) in placed if changed[np.hypot(X - x, Y - y - 5) < 10].sum() < 30] == []


@pytest.mark.slow
def test_every_skill_is_drawn_when_cast_by_a_hero_or_a_monster(camera, base_content):
    arena = camera.arena
    arena.view.hero.hit_immune_until = 10**6
    for name, skill in base_content.skill.items():
        monster = arena.spawn("slime", 30, 0, health=1e6, speed=0)
        arena.cast(name, skill.levels, at=monster)
        arena.cast(name, by=monster)
        camera.field.on_events(arena.told(object), arena.view)
        arena.events.clear()
        camera.play(2)
        camera.field.prepare(arena.view, 0.5)

    assert all(layer.count for layer in camera.field._layers.in_draw_order)


def test_drawing_stays_in_its_viewport_and_restores_the_gl_state(camera):
    ctx = arcade.get_window().ctx
    with camera.target.activate():
        before = ctx.projection_matrix, ctx.view_matrix, ctx.blend_func, ctx.viewport
        camera.field.draw(None, 0, (0, 0, 320, 180))
        assert (ctx.projection_matrix, ctx.view_matrix, ctx.blend_func, ctx.viewport) == before
        assert ctx.active_framebuffer is camera.target

    lit = camera.capture((160, 90, 320, 180)).any(axis=2)

    assert (lit == ((abs(X) < 160) & (abs(Y) < 90))).all()


@pytest.mark.slow
def test_watching_a_run_does_not_change_it(camera, base_content):
    config, results = make_config(base_content, seed=3, start=Start(wave=7, level=12)), []
    for watched in (False, True):
        with Run(base_content, config) as run:
            bot = BOTS["skilled"](0)
            while run.tick < 360 and not run.outcome:
                events = run.answer(bot.choose(run)) if run.choice else run.step(bot.act(run))
                if watched:
                    camera.field.on_events(events, run.view)
                    camera.field.update(1 / 60)
                    camera.field.prepare(run.view, 0.5)
            results.append(run.result())

    assert results[0] == results[1]


def test_every_hero_of_a_party_is_drawn_with_their_own_sprite(camera, base_content):
    def sprites(*others):
        camera.arena = arena = Arena(base_content, party=others)
        for seat, view in enumerate(arena.game.views):
            view.position.x, view.position.y = -100 * seat, 0
        camera.play(1)
        picture = camera.capture()
        arena.close()
        return [picture[165:205, x - 20 : x + 20] for x in (320, 220, 120)]

    pairs = zip(sprites("mage", "archer"), sprites("archer", "mage"), strict=True)
    first, second, third = ((abs(a - b) > 30).any(axis=2).sum() for a, b in pairs)

    assert first == 0 and second > 50 and third > 50
