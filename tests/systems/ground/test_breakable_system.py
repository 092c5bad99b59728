import pytest

from components.events import BreakableBroken, SkillCast

CRATE = {"places": [(60, 0)], "aimed_at": False}


@pytest.mark.parametrize("skill", ["fireball", "frost_nova"])
def test_a_shot_or_a_blast_breaks_it_and_it_drops_its_loot_but_is_no_kill(ground, skill):
    arena = ground(breakable=CRATE | {"places": [(45, 0)], "do": [{"place": "chest"}]})

    arena.cast(skill)
    arena.play(0.25)

    [chest], stats = arena.view.landmarks(), arena.view.run_stats
    assert (chest.x, chest.y) == pytest.approx((45, 0), abs=12)
    assert not arena.view.breakables()
    assert (stats.kills, stats.spawned, arena.view.combo.count) == (0, 0, 0)


def test_it_takes_its_number_of_hits_and_none_from_monsters(ground):
    arena = ground(breakable=CRATE | {"places": [(30, 0)], "hits": 3})
    monster = arena.spawn("slime", 90, speed=0, health=1e6)

    arena.cast("fireball", by=monster)
    arena.play(1)
    assert arena.view.breakables()[0].hits_left == 3
    for _ in range(2):
        arena.cast("frost_nova"), arena.cast("frost_nova")
        arena.play(0.3)

    assert arena.view.breakables()[0].hits_left == 1


def test_its_cast_starts_where_it_stood_and_belongs_to_the_hero_who_broke_it(ground):
    crate = CRATE | {"places": [(150, 0)], "do": [{"cast": "frost_nova"}]}
    arena = ground(breakable=crate, config={"party": ["mage"]})
    arena.place(80, hero=1)

    arena.cast("fireball", hero=arena.heroes[1])
    arena.play(0.6)

    [nova] = [cast for cast in arena.told(SkillCast) if cast.spell.id == "frost_nova"]
    assert (nova.area.x, nova.area.y, nova.spell.owner.seat) == (150, 0, 1)


@pytest.mark.parametrize(
    ("aimed_at", "x", "broken"), [(True, -90, True), (False, -90, False), (True, 90, False)]
)
def test_an_idle_basic_attack_is_aimed_at_a_lit_one(ground, aimed_at, x, broken):
    crate = {"places": [(x, 0)], "aimed_at": aimed_at}
    arena = ground(breakable=crate, config={"plain": False, "hero": "mage"})
    arena.place(0)

    arena.play(1)

    assert bool(arena.told(BreakableBroken)) == broken


def test_it_sends_monsters_until_it_is_broken(ground):
    sends = {"monster": "slime", "count": 3, "every": 1}
    arena = ground(breakable=CRATE | {"places": [(30, 0)], "sends": sends})
    arena.protect()

    arena.play(2.1)
    assert arena.view.monsters.count == 6
    arena.cast("frost_nova")
    arena.play(2)

    assert arena.view.run_stats.spawned == 6


@pytest.mark.parametrize(("within", "broken"), [(50, False), (70, True)])
def test_one_with_hit_within_ignores_a_hero_who_is_farther_off(ground, within, broken):
    arena = ground(breakable=CRATE | {"hit_within": within})

    arena.cast("fireball")
    arena.play(0.5)

    assert bool(arena.told(BreakableBroken)) == broken
