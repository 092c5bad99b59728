import pytest

from components.events import BlastLanded

BLAST = {"radius": 50, "damage": 10, "warning": 0.5, "knockback": 100}


@pytest.mark.parametrize(("affects", "health"), [("both", 90), ("monsters", 100)])
def test_a_blast_waits_for_its_warning_and_sets_off_the_next(ground, affects, health):
    barrel = {"places": [(30, 0), (80, 0)], "size": 4, "blast": BLAST | {"affects": affects}}
    arena = ground(breakable=barrel, changes={"wave.dusk": {"difficulty": 1}})
    monster = arena.spawn("slime", 120, speed=0, health=100)

    arena.cast("frost_nova")
    arena.play(0.45)
    assert len(arena.view.pending_blasts()) == 1 and arena.health() == 100
    arena.play(1)

    assert [blast.area.x for blast in arena.told(BlastLanded)] == [30, 80]
    assert (arena.health(), arena.health(monster)) == (health, 90)
    assert arena.position(monster)[0] > 125
