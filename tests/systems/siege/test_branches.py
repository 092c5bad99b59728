import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.checkpoint import Checkpoint, SiegeCheckpoint, Start
from components.choices import Answer
from game.testing import Arena
from tests.systems.siege.test_build_system import paused

RICH = 5000


def at_last_level(**config):
    arena = paused(RICH, **config)
    arena.answer(arena.choice.building(0, 0))
    assert not arena.game.can(arena.choice.branching(0, 0))
    arena.answer(Answer("upgrade_fully", 0))
    return arena


@pytest.mark.parametrize(
    ("answer", "locked", "branch"),
    [
        (Answer("upgrade", 0), [], "repeater"),
        (Answer("upgrade_fully", 0), [], "repeater"),
        (Answer("branch", 1), [], "fowler"),
        (Answer("upgrade", 0), ["branch.repeater"], "fowler"),
    ],
)
def test_a_tower_at_its_last_level_takes_one_branch(content, answer, locked, branch):
    arena = at_last_level(locked=locked)
    before = arena.choice
    assert before.plots[0].branch is None

    arena.answer(answer)

    plot, [(_, tower)] = arena.choice.plots[0], arena.view.towers()
    assert (plot.branch, plot.level, plot.upgrade_price, plot.branches) == (branch, 4, None, ())
    assert tower.spell.id == content.branch[branch].skill
    assert before.scrap - arena.choice.scrap == content.branch[branch].price


@given(st.lists(st.tuples(st.sampled_from(["build", "upgrade", "branch"]), st.integers(0, 9))))
@settings(max_examples=15)
def test_whatever_was_bought_in_this_pause_can_be_undone_for_its_full_price(answers):
    arena = at_last_level()
    for answer in (Answer(*pair) for pair in answers):
        if arena.game.can(answer):
            arena.answer(answer)

    for index in range(len(arena.choice.plots)):
        while arena.game.can(Answer("undo", index)):
            arena.answer(Answer("undo", index))

    assert arena.choice.scrap == RICH and not (arena.view.towers() or arena.view.soldiers())


def test_a_branch_is_saved_and_what_has_fought_cannot_be_undone():
    arena = at_last_level(waves=True)
    arena.answer(arena.choice.branching(0, 1))
    arena.answer(Answer("leave"))
    arena.play(0.1)
    assert not arena.view.towers()[0][1].undoable

    resumed = Arena(mode="siege", start=arena.game.checkpoint)

    [(_, tower)] = resumed.view.towers()
    assert (tower.branch, tower.level, tower.priority) == ("fowler", 4, "fliers")
    assert resumed.game.result().siege.branches == {0: "fowler"}


def test_a_saved_branch_that_the_packs_lack_leaves_the_tower():
    saved = SiegeCheckpoint(towers=(("arrow", 0, 4, 1, "first", 600),), branches=((0, "gone"),))

    arena = Arena(mode="siege", start=Start(wave=2, carried=Checkpoint(siege=saved)))

    assert [(one.level, one.branch) for _, one in arena.view.towers()] == [(3, None)]


def test_a_card_for_a_tower_counts_for_its_branches(siege):
    usual = siege.view.tower_numbers("arrow", 4, "repeater").seconds
    siege.grant("perk.rapid_arrows")

    assert siege.view.tower_numbers("arrow", 4, "repeater").seconds == pytest.approx(
        usual / 1.4, abs=1 / 60
    )
