import pytest

from components.choices import PendingChoices
from game import Run, make_config
from game.online.rooms.choice_limits import SeatChoices


@pytest.fixture
def choices(content):
    """Those of a seat with three drafts and then a shop, and ten seconds for a draft."""
    with Run(content, make_config(content, party=["mage"], seed=1)) as run:
        pending = run.view.hero.get(PendingChoices)
        pending.drafts.extend([content.rules.levels.draft] * 3)
        pending.shops.append(2)
        run.view.progression.gold = 10**6
        while not run.choice:
            run.step(run.view.controls.input)
        seat = SeatChoices(run.for_seat(0), 10)
        seat.watch(100)
        yield seat


def give(choices, turn, verb, number=None, overdue=False):
    number = choices.number if number is None else number
    events = choices.give((turn, 0, number, verb, 0, overdue))
    choices.watch(turn)
    return events is not None


def test_a_second_press_does_not_answer_the_next_draft(choices):
    assert [give(choices, 101, "pick", number=0) for _ in range(2)] == [True, False]


def test_each_draft_has_its_time_and_a_reroll_buys_none(choices):
    assert give(choices, 300, "reroll") and choices.deadline == 700
    assert give(choices, 400, "pick") and choices.deadline == 1000


def test_an_overdue_answer_counts_only_when_it_is_and_shortens_the_next_wait(choices):
    assert not give(choices, 699, "pick", overdue=True)
    assert give(choices, 700, "pick", overdue=True) and choices.deadline == 850
    assert give(choices, 710, "pick") and choices.deadline == 1310


def test_purchases_may_follow_each_other_within_one_time_limit(choices):
    for _ in range(3):
        give(choices, 100, "pick")
    shop = choices.number

    assert give(choices, 200, "buy", shop) and give(choices, 200, "buy", shop)
    assert give(choices, 300, "refresh", shop) and not give(choices, 300, "buy", shop)
    assert choices.deadline == 1300
