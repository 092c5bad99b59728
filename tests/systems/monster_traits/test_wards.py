import pytest

from systems import DamageSystem


def lost_to(arena, monk, kind):
    before = arena.health(monk)
    arena.hit(monk, damage=100, type=kind)
    arena.run(DamageSystem)
    return before - arena.health(monk)


def test_a_ward_stops_statuses_and_all_but_physical_damage_until_it_is_broken(arena, content):
    monk, ward = arena.spawn("rune_monk", health=1000), content.monster["rune_monk"].ward
    arena.afflict(monk, "chilled")
    assert lost_to(arena, monk, "fire") == pytest.approx(100 * (1 - ward))
    assert lost_to(arena, monk, "physical") == 100 and not arena.has(monk, "chilled")

    arena.afflict(monk, "unwarded", 1)
    arena.afflict(monk, "chilled")
    assert lost_to(arena, monk, "fire") == pytest.approx(100) and arena.has(monk, "chilled")

    arena.skip(1)
    assert lost_to(arena, monk, "fire") < 100
