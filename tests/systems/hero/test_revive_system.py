import pytest

from components.choices import Answer, PendingChoices, ReviveChoice
from game.testing import Arena
from systems import AllyDamageSystem


def die(arena, gold):
    arena.view.progression.gold, arena.view.health.current = gold, 0
    arena.play(0.1)


def test_a_revive_heals_shelters_and_clears_the_monsters_nearby(arena):
    near, far, boss = arena.spawn("slime"), arena.spawn("slime", x=300), arena.spawn("hollow_king")
    die(arena, 600)
    assert arena.choice == ReviveChoice(500, 10)

    arena.answer(Answer("accept"))
    arena.play(0.1)
    arena.skip(9.5)
    arena.hurt(50)
    arena.run(AllyDamageSystem)

    assert (arena.health(), arena.view.progression.gold < 200) == (100, True)
    assert [arena.alive(entity) for entity in (near, far, boss)] == [False, True, True]


def test_the_price_doubles(arena):
    die(arena, 500)
    arena.answer(Answer("accept"))
    die(arena, 1000)

    assert arena.choice.price == 1000


@pytest.mark.parametrize(("gold", "revives"), [(499, True), (9999, False)])
def test_with_no_revive_to_be_had_the_run_is_lost(gold, revives):
    arena = Arena(revives=revives)

    die(arena, gold)

    assert (arena.game.outcome, arena.choice) == ("lost", None)


def test_a_level_gained_in_dying_cannot_heal_the_dead(arena):
    arena.the(PendingChoices).drafts.append("level")
    die(arena, 500)
    arena.answer(Answer("leave"))

    assert (arena.game.outcome, arena.choice) == ("lost", None)


def test_gems_revive_like_gold_and_leave_its_price_alone():
    arena = Arena(gem_revives=True)
    die(arena, 0)
    assert not arena.game.can(Answer("accept")) and not arena.game.can(Answer("spot"))

    arena.answer(Answer("gems"))
    assert arena.health() == 100
    die(arena, 0)
    assert arena.choice.price == 500


def test_a_spot_revives_at_half_health_three_times_a_run():
    arena = Arena(spots=True)
    for _ in range(3):
        die(arena, 0)
        assert not arena.game.can(Answer("gems"))
        arena.answer(Answer("spot"))
        assert arena.health() == 50

    die(arena, 0)

    assert arena.game.outcome == "lost"
