import esper

from systems import DeathSystem, DespawnSystem


def test_the_dead_leave_esper_with_their_rows(arena):
    dead, alive = arena.spawn("slime_king", health=0), arena.spawn("slime")
    arena.run(DeathSystem)
    assert dead in arena.view.monsters.row_of

    arena.run(DespawnSystem)

    assert not esper.entity_exists(dead) and not arena.view.elites()
    assert dead not in arena.view.monsters.row_of and esper.entity_exists(alive)
