from components.events import Fled


def test_a_rare_monster_never_attacks_and_flees_leaving_nothing(arena):
    goblin = arena.spawn("hoard_goblin", x=5)
    arena.play(5)
    assert arena.alive(goblin)

    arena.skip(20)
    arena.play(5)

    assert arena.told(Fled) == [Fled("hoard_goblin")]
    assert (arena.health(), arena.view.tally.kills, arena.view.pickups.count) == (100, 0, 0)
