def test_burning_hurts_for_as_long_as_it_lasts(arena):
    slime = arena.spawn("slime", x=300, health=1000)
    arena.afflict(slime, "burning", 2)

    arena.play(4)

    burn = 2 * arena.content.status["burning"].damage
    assert arena.health(slime) == 1000 - burn
    assert arena.view.damage.dealt == {"status.burning": burn}


def test_a_boss_cannot_be_held_for_ever(arena):
    king = arena.spawn("hollow_king")
    held = 0
    for _ in range(300):
        arena.afflict(king, "frozen", 2)
        held += arena.has(king, "frozen")
        arena.skip(0.1)

    assert 0 < held < 300 / 2
