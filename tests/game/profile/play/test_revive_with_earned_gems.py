"""The gems of goals met in a run can pay for its revive, and are paid once."""

import pytest

from components.events import Dashed
from data.schema.progress.goals import AchievementDef, Goal, QuestDef, Reward
from game import Answer, Input
from tests.game.profile.staging import begin_run, change_state, renew_checkpoint, with_kinds

DASH = Goal(on="dash")


@pytest.fixture
def paying(goalless):
    """A dash pays 50 gems for an achievement, and 40 for a quest."""
    quest = QuestDef(name="-", goal=DASH, reward=Reward(gems=40))
    achievement = AchievementDef(name="-", goal=DASH)
    return with_kinds(goalless, achievement={"one": achievement}, quest={"two": quest})


def dash_and_fall(profile, gems):
    change_state(profile, gems=gems)
    session = begin_run(profile)
    session.observe([Dashed(False)])
    session.run.view.health.current = 0
    session.observe(session.run.step(Input()))
    return session


@pytest.mark.parametrize(("gems", "left"), [(10, 0), (130, 120)])
def test_they_pay_for_the_revive_and_are_not_paid_again(launch, paying, gems, left):
    profile = launch(paying)
    session = dash_and_fall(profile, gems)
    assert session.gems == gems + 90 and session.can_revive_with_gems()

    assert session.pay_for_revive()
    session.observe(session.run.answer(Answer("gems")))
    assert session.gems == left
    summary = session.finish()

    assert (profile.gems, summary.gems) == (left, 90)


def test_too_few_buy_nothing_and_are_paid_at_the_end(launch, paying):
    profile = launch(paying)
    session = dash_and_fall(profile, 9)

    assert not session.pay_for_revive()
    assert profile.gems == 9
    assert session.finish().gems == 90


def test_a_run_that_is_killed_after_the_revive_neither_owes_nor_gains(launch, paying):
    profile = launch(paying)
    session = dash_and_fall(profile, 10)
    session.pay_for_revive()
    session.observe(session.run.answer(Answer("gems")))
    renew_checkpoint(session.run)
    session.observe([])
    profile.runs.saved()

    later = launch(paying)
    assert later.runs.resume().finish().gems == later.gems == 0
