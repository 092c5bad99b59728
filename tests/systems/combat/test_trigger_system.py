import numpy as np

from components.waves import SpawnGroup
from systems import CastSystem, DamageSystem, TriggerSystem
from systems.monsters import spawning


def test_what_a_trigger_causes_lands_in_the_next_batch(arena):
    arena.grant("perk.corpse_blast")
    first, second = arena.spawn("slime", health=1), arena.spawn("slime", x=60, health=500)
    arena.hit(first, damage=1)

    arena.run(DamageSystem, TriggerSystem)
    assert arena.health(second) == 500

    arena.run(CastSystem, DamageSystem)
    assert arena.health(second) < 500


def test_a_chain_explosion_runs_through_a_thousand_monsters(arena):
    arena.grant("perk.corpse_blast")
    x, y = np.mgrid[100:300:5, -60:65:5].reshape(2, -1).astype(float)
    first, *_ = spawning.spawn_group(SpawnGroup("slime", x, y))
    arena.view.monsters.health[:] = 1

    arena.hit(first, damage=1)
    arena.play(1.5)

    assert arena.view.run_stats.kills == 1000


def test_a_monsters_skill_afflicts_the_hero_unless_it_is_blocked(arena):
    banshee = arena.spawn("banshee", x=50, speed=0, cast_at=0)
    arena.view.hero.blocks = 1
    stunned = []
    for _ in range(2):
        arena.cast("scream", by=banshee)
        arena.play(0.9)
        stunned.append(arena.has(arena.hero, "stunned"))

    assert stunned == [False, True]
