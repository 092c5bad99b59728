from contextlib import closing

import pytest

from components import Boss, Elite, Rare
from game import Start
from game.testing import Arena, edited
from systems.monsters import spawning


def test_a_group_is_announced_before_it_appears():
    arena = Arena(waves=True)
    arena.play(0.5)
    assert arena.view.waves.pending_spawns and not arena.view.monsters.count

    arena.play(0.5)
    assert arena.view.monsters.count


def test_ranks_get_their_components(arena):
    for name, component in (("slime_king", Elite), ("moon_moth", Rare), ("night_wyrm", Boss)):
        assert arena.of(arena.spawn(name), component).id == name


@pytest.mark.parametrize(
    ("variant", "factors"),
    [
        ("berserk", {"attack": 2, "speed": 1.5, "defence": 0.5, "xp": 3, "health": 1}),
        ("swarm", {"health": 0.2}),
        ("shielded", {"health": 0.5}),
        ("exploder", {"xp": 2, "coin_chance": 2}),
    ],
)
def test_variants_have_their_numbers(arena, variant, factors):
    arena.spawn("skeleton")
    arena.spawn("skeleton", variant=variant)

    columns = {name: getattr(arena.view.monsters, name) for name in factors}
    assert {name: c[1] / c[0] for name, c in columns.items()} == pytest.approx(factors)


def test_each_difficulty_is_tougher_than_the_last(content):
    arenas = [Arena(difficulty=name) for name in ("easy", "normal", "hard", "hell")]

    health = [arena.health(arena.spawn("slime")) for arena in arenas]

    assert health == sorted(set(health))


@pytest.mark.parametrize(("scaling", "grows"), [(True, True), (False, False)])
def test_monsters_grow_a_little_with_the_heros_level(scaling, grows):
    arenas = [Arena(level_scaling=scaling, start=Start(level=level)) for level in (1, 20)]

    first, later = (arena.health(arena.spawn("slime")) for arena in arenas)
    share = later / first

    assert (1 < share < 1.3) if grows else share == 1


@pytest.mark.parametrize(
    ("curve", "strengths"),
    [
        ("linear", [1, 1.5, 2, 2.5]),
        ("exponential", [1, 1.5, 2.25, 3.375]),
        ("stepped", [1, 1, 2, 2]),
    ],
)
def test_the_three_curves(content, curve, strengths):
    level = {f"wave.{name}": {"difficulty": 1} for name in content.wave}
    arena = Arena(
        edited(content, level | {"mode.survival": {"curve": curve, "growth": 0.5, "step": 2}})
    )

    assert [spawning.wave_strength(number) for number in (1, 2, 3, 4)] == strengths
    arena.close()


def test_monsters_grow_a_little_with_the_heros_level_unless_that_is_off(content):
    start = Start(level=21, build=())
    arenas = [Arena(start=start, level_scaling=on) for on in (False, True)]

    plain, scaled = (arena.health(arena.spawn("slime")) for arena in arenas)

    assert scaled / plain == pytest.approx(1 + 20 * content.rules.adaptive.per_level)


def test_a_wave_softens_its_monsters_attack_and_leaves_their_health(content):
    def slime(attack):
        softened = edited(content, {"wave.dusk": {"attack": attack}})
        with closing(Arena(softened, waves=True)) as arena:
            arena.spawn("slime")
            return arena.view.monsters.attack.item(), arena.view.monsters.health.item()

    (full, health), (half, same_health) = slime(1), slime(0.5)

    assert (half, same_health) == (full / 2, health)
