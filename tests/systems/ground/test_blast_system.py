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


@pytest.mark.parametrize(("lights_fuses", "blasts"), [(True, 2), (False, 0)])
def test_a_monsters_fire_sets_off_tough_barrels_but_breaks_no_crate(ground, lights_fuses, blasts):
    barrels = {"places": [(130, 0), (180, 0)], "hits": 9, "blast": BLAST}
    arena = ground(
        breakables={"barrels": barrels, "crate": {"places": [(70, 0)]}},
        changes={"skill.pound": {"lights_fuses": lights_fuses}},
    )

    arena.cast("pound", by=arena.spawn("golem", 100, speed=0, cast_at=0))
    arena.play(1)

    assert "crate" in [one.id for one in arena.view.breakables()]
    arena.play(2.5)
    assert len(arena.told(BlastLanded)) == blasts
