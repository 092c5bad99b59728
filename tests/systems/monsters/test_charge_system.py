import pytest

from components.events import HeroHurt


@pytest.mark.parametrize(("sidestep", "hurt"), [(0, True), (10, True), (12, False)])
def test_a_charge_hurts_only_on_its_announced_line(arena, sidestep, hurt):
    boar = arena.spawn("boar", x=120, speed=0, cast_at=0)
    arena.cast("gore", by=boar)
    arena.view.position.y = sidestep

    arena.play(1.6)

    assert len(arena.told(HeroHurt)) == hurt
    assert arena.position(boar)[0] == pytest.approx(120 - 190, abs=10)


def test_a_freeze_stops_a_charge(arena):
    boar = arena.spawn("boar", x=120, speed=0, cast_at=0)
    arena.cast("gore", by=boar)
    arena.play(1)

    arena.afflict(boar, "frozen")
    arena.play(1)

    assert arena.position(boar)[0] > 70
    assert not arena.view.charges()
