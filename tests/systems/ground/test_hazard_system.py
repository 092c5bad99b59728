import pytest

from components.events import HazardChanged

POOL = {"lines": [[(-20, 0), (60, 0)]], "radius": 30}


@pytest.mark.parametrize(
    ("affects", "hero", "monster"), [("both", 80, 40), ("heroes", 80, 100), ("monsters", 100, 40)]
)
def test_it_hits_the_walkers_of_its_sides_at_each_interval(ground, affects, hero, monster):
    hazard = POOL | {"damage": 10, "monster_damage": 15, "affects": affects}
    arena = ground(hazard=hazard, changes={"wave.dusk": {"difficulty": 2}})
    inside = arena.spawn("slime", 50, speed=0, health=100)
    safe = [arena.spawn(*where, speed=0, health=100) for where in (("bat", 70), ("slime", 30, 31))]

    arena.play(0.9)

    assert (arena.health(), arena.health(inside)) == (hero, monster)
    assert [arena.health(one) for one in safe] == [100, 100]
    assert set(arena.view.damage.taken) <= {"ground.open_field"} and not arena.view.damage.dealt


def test_it_gives_its_status_to_each_hero_and_monster_in_it(ground):
    arena = ground(hazard=POOL | {"apply": "chilled", "seconds": 0.6}, config={"party": ["mage"]})
    monster, (first, second) = arena.spawn("slime", 50, speed=0), arena.heroes
    arena.place(0, hero=1)

    arena.play(0.1)
    arena.place(-100)
    arena.play(1)

    assert [arena.has(one, "chilled") for one in (first, second, monster)] == [False, True, True]


def test_it_gives_further_statuses_for_their_own_times(ground):
    also = [{"apply": "soaked", "seconds": 2}]
    arena = ground(hazard=POOL | {"apply": "chilled", "seconds": 0.6, "also": also})
    monster = arena.spawn("slime", 50, speed=0)

    arena.play(0.1)
    arena.place(-100)
    arena.play(1)

    assert arena.has(monster, "soaked") and arena.has(arena.hero, "soaked")
    assert not arena.has(arena.hero, "chilled")


def test_its_natives_are_spared_and_gain_a_status_of_their_own(ground):
    natives = {"monsters": ["husk"], "apply": "rallied"}
    arena = ground(hazard=POOL | {"damage": 10, "natives": natives})
    both = [arena.spawn(name, 50, y, speed=0, health=100) for name, y in (("husk", 9), ("rat", -9))]

    arena.play(0.1)

    assert [arena.health(one) < 100 for one in both] == [False, True]
    assert [arena.has(one, "rallied") for one in (*both, arena.hero)] == [True, False, False]


def test_a_rhythm_is_announced_and_hurts_only_while_it_is_on(ground):
    rhythm = {"every": 3, "lasts": 1, "delay": 0.5}
    arena = ground(hazard=POOL | {"damage": 10, "warning": 1, "rhythm": rhythm})

    arena.play(1.45)
    assert (arena.view.hazards()[0].state, arena.health()) == ("warned", 100)
    arena.play(2.2)

    assert arena.health() == 80
    assert [event.state for event in arena.told(HazardChanged)] == ["warned", "on", "off", "warned"]


def test_a_tide_comes_in_its_waves_and_is_announced_each_time(ground):
    tide = POOL | {"apply": "soaked", "from_wave": 2, "every_waves": 2, "to_wave": 5}
    arena, states = ground(hazard=tide | {"warning": 0.3}), []

    for _ in range(6):
        arena.next_wave()
        for _ in range(2):
            arena.play(0.2)
            states.append(arena.view.hazards()[0].state)

    assert states == ["off", "off", "warned", "on"] * 2 + ["off"] * 4


def test_a_boss_calls_it_in_a_phase_with_a_full_warning_and_it_ends_with_the_boss(ground):
    call = {"monster": "hollow_king", "phases": [3]}
    arena = ground(hazard=POOL | {"apply": "soaked", "warning": 0.5, "boss": call})
    [hazard], king = arena.view.hazards(), arena.spawn("hollow_king", 250, speed=0, health=1000)
    arena.play(0.6)
    assert hazard.state == "off"

    arena.hit(king, damage=850)
    arena.play(0.45)
    assert hazard.state == "warned"
    arena.play(0.3)
    assert hazard.state == "on"

    arena.hit(king, damage=1e9)
    arena.play(0.1)
    assert hazard.state == "off"


def test_it_comes_in_its_first_and_last_waves_and_those_between(ground):
    hazard = POOL | {"apply": "soaked", "from_wave": 2, "to_wave": 4}
    arena, comes = ground(hazard=hazard), []

    for _ in range(5):
        arena.next_wave()
        arena.play(0.1)
        comes.append(arena.view.hazards()[0].state != "off")

    assert comes == [False, True, True, True, False]
