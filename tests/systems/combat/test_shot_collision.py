import numpy as np
import pytest

from components.ecs.grid import Grid
from components.ecs.spawn import spawn_pooled
from components.units import NEVER
from components.waves import SpawnGroup
from systems.combat import shot_collision
from systems.monsters import spawning

TICK = 5


def scatter(arena, seed, crowd, volley):
    """A crowd that thins out and spills off the field, under shots of every size and age."""
    dice, monsters, shots = np.random.default_rng(seed), arena.view.monsters, arena.view.shots
    spawning.spawn_group(SpawnGroup("slime", *dice.normal((200, 100), 60, (crowd, 2)).T))
    monsters.size[:] = dice.choice([4, 6, 8, 20], crowd, p=[0.3, 0.4, 0.29, 0.01])
    monsters.hidden_until[::7] = NEVER
    spawn_pooled(shots, volley, *dice.normal((200, 100), 70, (volley, 2)).T)
    shots.size[:] = dice.choice([2, 4, 15], volley)
    shots.hits_left[:] = dice.choice([1, 4, NEVER], volley)
    shots.born_at[:] = dice.choice([TICK - 1, TICK], volley)
    shots.caster[:] = monsters.entity[
        np.hypot(monsters.x - shots.x[:, None], monsters.y - shots.y[:, None]).argmin(axis=1)
    ]
    shots.last_x -= 5
    return monsters, shots


def by_hand(monsters, shots, shot, order):
    reach = monsters.size + shots.size[shot]
    now = np.hypot(monsters.x - shots.x[shot], monsters.y - shots.y[shot]) <= reach
    gap = np.hypot(monsters.last_x - shots.last_x[shot], monsters.last_y - shots.last_y[shot])
    before = (gap <= reach) & (shots.born_at[shot] < TICK)
    hit = now & ~before & (monsters.hidden_until <= TICK) & (monsters.entity != shots.caster[shot])
    return [(shot, row) for row in order[hit[order]][: shots.hits_left[shot]]]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("crowd", "volley"), [(100, 50), (300, 60), (4000, 300)])
def test_each_shot_hits_the_first_that_it_enters_however_thick_the_crowd(
    arena, seed, crowd, volley
):
    monsters, shots = scatter(arena, seed, crowd, volley)
    flying, order = np.arange(1, volley), np.arange(crowd)
    if len(flying) * crowd > shot_collision.FEW_PAIRS:
        large = monsters.size > shot_collision.LARGE
        order = np.lexsort((np.where(large, 0, Grid(monsters.x, monsters.y).cells), large))

    found = list(zip(*shot_collision.find_hits(flying, TICK), strict=True))

    assert found == [hit for shot in flying for hit in by_hand(monsters, shots, shot, order)]
    assert found
