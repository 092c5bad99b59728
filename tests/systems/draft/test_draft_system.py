import pytest

from components.choices import Answer, PendingChoices
from game import IllegalAnswer, Input
from systems import DraftSystem


def test_several_levels_at_once_give_a_draft_each_in_no_game_time(arena):
    arena.view.progression.xp = 500
    arena.play(1)
    tick, drafts = arena.game.tick, 0

    while arena.choice:
        arena.answer(Answer("pick"))
        drafts += 1

    assert (drafts, len(arena.view.build.picks), arena.game.tick) == (3, 3, tick)


def test_a_draft_cannot_be_skipped_or_played_through(arena):
    arena.the(PendingChoices).drafts.append("level")
    arena.run(DraftSystem)

    for wrong in (Answer("leave"), Answer("pick", 3), Answer("pick", -1), Answer("buy")):
        with pytest.raises(IllegalAnswer):
            arena.answer(wrong)
    with pytest.raises(RuntimeError):
        arena.game.step(Input())


def test_no_hit_lands_in_the_instant_after_a_menu_closes(arena):
    arena.spawn("slime", x=10)
    arena.play(0.4)
    arena.the(PendingChoices).shops.append(3)
    arena.play(1)
    arena.answer(Answer("leave"))

    arena.play(0.3)
    assert arena.health() == 100
    arena.play(1.5)
    assert arena.health() < 100
