from systems import BurrowSystem


def hidden(arena, entity):
    monsters = arena.view.monsters
    return monsters.hidden_until[monsters.row(entity)] > arena.game.tick


def test_it_dives_and_comes_up_by_turns(arena, content):
    turns, mole = content.monster["tunneller"].burrows, arena.spawn("tunneller", 200, speed=0)
    walker = arena.spawn("slime", 200, speed=0)

    seen = []
    for seconds in (0.3, turns.under, turns.above):
        arena.play(seconds)
        seen.append(hidden(arena, mole))

    assert seen == [True, False, True] and not hidden(arena, walker)


def test_only_a_skill_that_unearths_hits_it_and_that_brings_it_up(arena):
    mole = arena.spawn("tunneller", 60, speed=0, health=10_000)
    arena.run(BurrowSystem)

    arena.cast("tower_frost")
    arena.play(0.2)
    assert arena.health(mole) == 10_000

    arena.cast("earthshaker_blow")
    arena.play(1)
    assert arena.health(mole) < 10_000 and not hidden(arena, mole)


def test_it_comes_up_to_attack(arena):
    mole = arena.spawn("tunneller", 60)

    arena.play(2.5)

    assert not hidden(arena, mole) and arena.health() < 100
