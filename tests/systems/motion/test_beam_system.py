import pytest

RAY = {"damage": 5, "shape": {"kind": "beam", "seconds": 1, "interval": 0.25, "sweep": 90}}


def test_a_beam_follows_its_caster_and_sweeps_evenly(arena_with):
    arena = arena_with(skills={"ray": RAY})
    arena.cast("ray")
    arena.view.position.x = -50

    arena.play(0.5)

    [beam] = arena.view.beams()
    assert (beam.area.x, beam.area.dx, beam.area.dy) == pytest.approx((-50, 0.7071, 0.7071), 1e-3)


def test_it_hits_at_each_interval_until_its_time_is_up(arena_with):
    arena = arena_with(skills={"ray": RAY | {"shape": RAY["shape"] | {"sweep": 0}}})
    slime = arena.spawn("slime", 100, health=100, speed=0)

    arena.cast("ray")
    arena.play(2)

    assert (arena.health(slime), arena.view.beams()) == (80, [])


def test_a_monsters_beam_hurts_the_hero_and_ends_with_the_monster(arena_with):
    arena = arena_with(skills={"ray": RAY})
    slime = arena.spawn("slime", 100, speed=0, attack=30)
    arena.cast("ray", by=slime)
    arena.play(0.1)

    arena.hit(slime, damage=1000)
    arena.play(0.1)

    assert (arena.health(), arena.view.beams()) == (95, [])
