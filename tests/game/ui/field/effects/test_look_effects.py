import numpy as np
import pytest

from components.areas import Circle
from components.events import SkillCast
from data.schema.presentation.look import Look, LookLayer
from game.testing import Arena, edited
from game.ui.field import FieldOptions
from game.ui.field.effects.look_sprites import MOST_COPIES
from systems.combat import spells


@pytest.fixture
def cast_with(camera, base_content):
    """Casts a skill whose look is one layer of green stars, at a monster at x = 100."""

    def cast(skill, **fields):
        layer = LookLayer(**{"sprite": "fx_star", "colour": "y", "fade": 0} | fields)
        look = Look(style="none", layers=(layer,))
        camera.arena = arena = Arena(edited(base_content, {f"skill.{skill}": {"look": look}}))
        camera.field.options = FieldOptions(shake=0, flashes=False, damage_numbers=False)
        arena.cast(skill, at=arena.spawn("slime", 100, 0, health=1e6, speed=0))

    yield cast
    camera.arena.close()


def stars(camera):
    """The x and y of the pixels that have the stars' colour."""
    y, x = (np.abs(camera.capture() - (0x62, 0xDC, 0xB4)).max(axis=2) < 8).nonzero()
    return x - 320, y - 180


def test_a_ring_flies_out_to_the_edge_and_ends(camera, cast_with):
    cast_with("frost_nova", place="edge", motion="out", seconds=0.5)

    camera.play(8)
    early = np.hypot(*stars(camera)).mean()
    camera.play(20)
    late = np.hypot(*stars(camera)).mean()
    camera.play(6)

    assert early < 35
    assert late == pytest.approx(50, abs=3)
    assert not len(stars(camera)[0])


def test_a_trail_is_left_behind_a_shot(camera, cast_with):
    cast_with("longbow", on="trail", spacing=12, seconds=1)

    camera.play(14)
    x, _ = stars(camera)

    assert x.min() < 35 < 65 < x.max() < 100


def test_sparks_play_on_the_monster_that_is_hit(camera, cast_with):
    cast_with("lightning", on="hit")

    camera.play(4)

    assert stars(camera)[0].mean() == pytest.approx(100, abs=3)


def test_a_lasting_layer_repeats_until_its_field_ends(camera, cast_with):
    cast_with("arrow_rain", on="lasting", seconds=0.2)

    camera.play(80)
    assert stars(camera)[0].mean() == pytest.approx(100, abs=3)
    camera.play(50)
    assert not len(stars(camera)[0])


def test_a_windup_layer_ends_as_the_skill_lands(camera, cast_with):
    cast_with("meteor", on="windup", place="edge")

    camera.play(30)
    assert len(stars(camera)[0])
    camera.play(16)
    assert not len(stars(camera)[0])


def test_a_storm_of_casts_is_capped(camera, cast_with):
    cast_with("frost_nova", place="fill", count=48, seconds=5)
    spell = spells.spell(camera.arena.view.hero, "frost_nova", 1, "skill")

    for _ in range(40):
        camera.field.on_events([SkillCast(spell, 0, 0, 0, Circle(0, 0, 50))], camera.arena.view)
    camera.field.update(0.1)

    assert camera.field._event_effects.looks.sprites.count == MOST_COPIES
