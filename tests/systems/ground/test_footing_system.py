import pytest

FIELD = {"places": [(0, 0)], "radius": 300}


def test_a_push_moves_heroes_and_walking_monsters_at_its_speed(ground):
    arena = ground(hazard=FIELD | {"push": (0, 30)})
    walker, flier = (arena.spawn(name, x, speed=0) for name, x in (("slime", 90), ("bat", -90)))

    arena.play(2)

    assert arena.position() == pytest.approx((0, 60), abs=1)
    assert arena.position(walker)[1] == pytest.approx(55, abs=5)
    assert abs(arena.position(flier)[1]) < 15


def test_an_anchored_hero_is_not_pushed(ground):
    arena = ground(hazard=FIELD | {"push": (50, 0)}, config={"anchored": True})
    before = arena.position()

    arena.play(1)

    assert arena.position() == before


def test_on_ice_a_hero_is_slow_to_start_and_to_stop(ground):
    arena = ground(hazard=FIELD | {"slide": 0.5})
    arena.play(0.05)

    arena.press(move_x=16)
    arena.play(0.5)
    started = arena.position()[0]
    arena.press()
    arena.play(3)

    assert started == pytest.approx(19, abs=1)
    assert arena.position()[0] == pytest.approx(50, abs=1)


def test_on_ice_a_monster_slides_farther(ground):
    def slid(slide):
        arena = ground(hazard=FIELD | {"slide": slide})
        monster = arena.spawn("slime", 50, speed=0, vx=100)
        arena.play(3)
        return arena.position(monster)[0] - 50

    assert slid(1) > 3 * slid(0) > 0


def test_where_sheets_of_ice_overlap_only_the_slipperiest_counts(ground):
    def slid(*slides):
        arena = ground(hazards={f"ice_{i}": FIELD | {"slide": one} for i, one in enumerate(slides)})
        monster = arena.spawn("slime", 50, 40, speed=0, vx=100)
        arena.press(move_x=16)
        arena.play(0.5)
        return arena.position(), arena.position(monster)

    assert slid(0.2, 0.5) == slid(0.5) != slid(0.2)
