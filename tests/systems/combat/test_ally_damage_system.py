import pytest

from components.events import HitAvoided
from components.loot import Combo
from components.units import ticks
from game.testing import Arena, edited
from systems import AllyDamageSystem


def wound(arena, damage):
    arena.skip(1)
    arena.hurt(damage)
    arena.run(AllyDamageSystem)
    return arena.view.hero.blocks, arena.view.hero.shield, arena.health()


def test_a_hit_meets_blocks_then_the_shield_then_health(arena):
    arena.view.hero.blocks, arena.view.hero.shield = 1, 15

    assert [wound(arena, 10) for _ in range(3)] == [(0, 15, 100), (0, 5, 100), (0, 0, 95)]


def test_a_dodge_spares_the_blocks(content):
    arena = Arena(edited(content, {"stat.dodge": {"base": 1, "most": 1}}))
    arena.view.hero.blocks = 1

    assert wound(arena, 10) == (1, 0, 100)
    assert arena.told(HitAvoided) == [HitAvoided("dodge")]


def test_defence_softens_a_hit():
    arena = Arena(plain=False)

    assert wound(arena, 12)[2] == pytest.approx(200 - 12 * arena.stat("monster_attack") * 100 / 120)


def test_a_hit_leaves_the_hero_invulnerable_for_a_moment(arena):
    for _ in range(ticks(1)):
        arena.hurt(1)
        arena.run(AllyDamageSystem)

    assert arena.health() == 96


def test_being_hurt_halves_the_combo_and_is_remembered_for_the_recap(arena):
    arena.the(Combo).count = 21

    wound(arena, 7)

    assert arena.view.combo.count == 10
    assert [blow[1:] for blow in arena.view.damage.last_hits] == [("test.hit", 7)]
