import pytest

from components.events import MonstersDamaged


def test_a_field_hits_at_its_interval_until_it_ends(arena):
    arena.cast("arrow_rain", at=arena.spawn("slime", x=100, health=1e4, speed=0))

    arena.play(3)

    shape = arena.content.skill["arrow_rain"].shape
    assert len(arena.told(MonstersDamaged)) == round(shape.seconds[0] / shape.interval)
    assert not arena.view.ground_effects()


def test_a_following_field_moves_and_ends_with_its_caster(arena):
    ghoul = arena.spawn("plague_ghoul", x=200, cast_at=0)
    arena.cast("miasma", by=ghoul)
    arena.play(2)
    assert arena.view.ground_effects()[0].area.x == pytest.approx(arena.position(ghoul)[0], abs=1)

    arena.hit(ghoul, damage=1e6)
    arena.play(0.1)

    assert not arena.view.ground_effects()
