import pytest


@pytest.mark.parametrize(("margin", "hurt"), [(-0.1, True), (0.1, False)])
def test_a_warning_covers_exactly_the_ground_that_hurts(arena, margin, hurt):
    arena.cast("royal_smite", by=arena.spawn("hollow_king", x=200, speed=0, cast_at=0))
    [warning] = arena.view.telegraphs()
    arena.view.position.y = warning.area.radius + margin
    arena.play(1)
    assert arena.health() == 100

    arena.play(0.3)

    assert (arena.health() < 100) == hurt
    assert not arena.view.telegraphs()


@pytest.mark.parametrize("fate", ["killed", "frozen"])
def test_a_warning_fizzles_with_its_caster(arena, fate):
    archer = arena.spawn("bone_archer", x=150, cast_at=0)
    arena.cast("snipe", by=archer)
    arena.hit(archer, damage=1e4) if fate == "killed" else arena.afflict(archer, "frozen")

    arena.play(0.1)

    assert not arena.view.telegraphs()
