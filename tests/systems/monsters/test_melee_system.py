from components.config import STICK


def test_a_blow_winds_up_before_it_lands(arena):
    arena.spawn("slime", x=10, attack=8)
    arena.play(0.4)
    assert arena.health() == 100

    arena.play(0.1)
    assert arena.view.damage.taken == {"monster.slime": 8}


def test_a_hero_who_leaves_in_time_is_missed(arena):
    arena.spawn("slime", x=10)
    arena.play(0.1)
    arena.press(move_x=-STICK)

    arena.play(1)

    assert arena.health() == 100


def test_a_stun_breaks_the_windup(arena):
    slime = arena.spawn("slime", x=10)
    arena.play(0.2)
    arena.afflict(slime, "stunned", 0.1)

    arena.play(0.4)

    assert arena.health() == 100


def test_of_blows_together_the_heaviest_counts(arena):
    for attack in (5, 20, 9):
        arena.spawn("slime", x=8, attack=attack)

    arena.play(0.5)

    assert arena.health() == 80
