from components.events import MonsterFled


def test_a_rare_monster_never_attacks_and_flees_leaving_nothing(arena):
    goblin = arena.spawn("hoard_goblin", x=5)
    arena.play(5)
    assert arena.alive(goblin)

    arena.skip(20)
    arena.play(5)

    assert arena.told(MonsterFled) == [MonsterFled("hoard_goblin")]
    assert (arena.health(), arena.view.run_stats.kills, arena.view.pickups.count) == (100, 0, 0)
