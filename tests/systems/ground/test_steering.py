import numpy as np
import pytest

from components.stage import MARCHING

LONG_FENCE = [[(0, -150), (0, 95)]]
CUP = [[(90, 80), (0, 80), (0, -80), (90, -80)]]
WEDGE = [[(120, 70), (0, 0), (120, -70)]]
SWITCHBACK = [[(40, -150), (40, 60)], [(-10, 150), (-10, -60)]]


@pytest.mark.slow
@pytest.mark.parametrize("lines", [LONG_FENCE, CUP, WEDGE, SWITCHBACK])
def test_three_hundred_monsters_all_get_past(ground, lines):
    arena, rng = ground(obstacle={"lines": lines, "radius": 4}), np.random.default_rng(1)
    arena.protect()
    arena.place(-160)
    arena.crowd("skeleton", rng.uniform(55, 200, 300), rng.uniform(-140, 140, 300))
    arena.view.monsters.speed[:] = 90

    arena.play(16 if lines is SWITCHBACK else 11)  # They queue in its corridor.

    assert arena.view.monsters.count == 300
    assert arena.view.monsters.x.max() < -20


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_lone_monster_finds_its_hero_among_random_obstacles(ground, seed):
    rng = np.random.default_rng(seed)
    starts = zip(rng.uniform(-130, 130, 6), rng.uniform(-90, 80, 6), strict=True)
    lines = [[(x, y), (x + rng.uniform(-50, 50), y + rng.uniform(-50, 50))] for x, y in starts]
    arena = ground(obstacle={"lines": lines, "radius": rng.uniform(3, 10)})
    arena.protect()
    arena.place(-220, rng.uniform(-100, 100))
    monster = arena.spawn("skeleton", 220, rng.uniform(-100, 100), speed=120)

    arena.play(8)

    assert np.hypot(*np.subtract(arena.position(monster), arena.position())) < 20


def test_each_monster_finds_the_way_to_its_own_hero(ground):
    arena = ground(obstacle={"lines": [[(30, -100), (30, 90)]]}, config={"party": ["mage"]})
    arena.place(0, -70), arena.place(0, 60, hero=1)
    low, high = arena.spawn("slime", 60, -70, speed=90), arena.spawn("slime", 60, 60, speed=90)

    arena.play(1)

    assert arena.position(low)[1] < -95 and arena.position(high)[1] > 85


def test_a_drinker_goes_round_to_the_lantern(ground):
    arena = ground(obstacle={"lines": [[(-120, 60), (-180, 60), (-180, -90), (-120, -90)]]})
    arena.spawn("oil_leech", -150, -20, speed=120)

    arena.play(5)

    assert arena.view.light.drinkers == 1


def test_a_formation_breaks_at_a_fence_and_comes_on(ground):
    arena = ground(obstacle={"lines": CUP})
    arena.protect()
    arena.place(-100)
    arena.crowd("skeleton", [40] * 5, np.linspace(-40, 40, 5), pattern="wall")
    arena.view.monsters.speed[:] = 110

    arena.play(6)

    assert not arena.view.column(MARCHING).any()
    assert arena.view.monsters.x.max() < -60


def test_a_monster_flees_out_of_a_corner(ground, content):
    name = next(name for name, kind in content.monster.items() if kind.flees_after)
    changes = {f"monster.{name}": {"flees_after": 0.05, "flies": False}}
    arena = ground(obstacle={"lines": [[(150, 70), (220, 0), (150, -70)]]}, changes=changes)
    monster = arena.spawn(name, 190, speed=100)

    arena.play(5)

    assert not arena.alive(monster) and not arena.view.run_stats.kills


def test_a_summon_follows_its_hero_round_a_fence(ground):
    arena = ground(obstacle={"lines": [[(20, 40), (-30, 40), (-30, -40), (20, -40)]]})
    arena.cast("risen_dead")
    arena.place(-120)

    arena.play(6)

    assert arena.view.allies.count > 1 and arena.view.allies.x.max() < -80
