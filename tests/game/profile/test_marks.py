import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.events import EndingReached, WaveEnded
from game import Run, make_config
from game.profile import Profile
from game.releases import content_for
from tests.game.profile.staging import FakeClock, begin_run, finish_run, stage_ending, with_kinds


@pytest.fixture(scope="module")
def marking(goalless, content):
    return with_kinds(goalless, progress=content.progress)


@pytest.fixture
def profile(launch, marking):
    return launch(marking)


def win(profile, heat=0, outcome="won", **config):
    """The notices of marks for a run with up to 3 heat."""
    config = {"difficulty": "normal", "pacts": {"thick_hides": heat} if heat else {}} | config
    run = Run(profile.content, make_config(profile.content, **config))
    summary = stage_ending(profile.runs.begin(run), 10, outcome=outcome).finish()
    return [(n.key, n.reward.gold, n.reward.gems) for n in summary.notices if n.cause == "mark"]


def test_a_first_win_is_a_mark_and_each_new_level_pays_once(profile):
    rules, road = profile.content.progress.marks, "stage.gate_road"

    assert win(profile, 3, "lost") == []
    assert profile.marks.best("warrior", "gate_road") is None
    assert win(profile, 1) == [(road, rules.first.gold + rules.gold, rules.gems)]
    assert win(profile, 1) == win(profile) == []
    assert win(profile, 3) == [(road, 2 * rules.gold, 2 * rules.gems)]
    assert profile.marks.best("warrior", "gate_road") == 3


def test_each_hero_and_stage_has_its_own_mark_which_outlasts_a_launch(profile, launch):
    win(profile, 2)
    win(profile, 1, hero="mage", stage="ossuary")
    marks = launch().marks

    found = [marks.best(h, s) for h in ("warrior", "mage") for s in ("gate_road", "ossuary")]
    assert (found, marks.count) == ([2, None, None, 1], 2)


@pytest.mark.parametrize("easier", [{"difficulty": "easy"}, {"assist": True}])
def test_an_easier_run_earns_the_mark_but_no_heat(profile, easier):
    win(profile, 3, **easier)

    assert profile.marks.best("warrior", "gate_road") == 0


def test_a_win_stands_when_the_hero_pushes_on_and_falls(profile):
    session = begin_run(profile)
    session.run.view.waves.number = 10
    session.observe([WaveEnded(10, 0, False)])
    stage_ending(session, 1).finish()

    assert profile.marks.best("warrior", "gate_road") == 0


@pytest.mark.slow
@settings(max_examples=8)
@given(st.lists(st.integers(0, 3), min_size=1, max_size=4))
def test_the_order_of_wins_does_not_change_what_marks_pay(marking, tmp_path_factory, heats):
    with Profile(marking, tmp_path_factory.mktemp("marks"), FakeClock()) as profile:
        promised = profile.marks.reward("warrior", "gate_road", max(heats)).gold

        assert sum(gold for heat in heats for _, gold, _ in win(profile, heat)) == promised


def test_the_last_stage_is_listed_once_it_has_been_seen(profile):
    assert len(profile.marks.stages()) == 5

    profile._context.change(lambda tx: tx.discover({"stage.eclipse", "stage.open_field"}))
    assert profile.marks.stages()[5:] == ["eclipse"]


def test_every_hero_has_two_cards_to_earn_and_release_1_had_none_of_them(profile, content):
    cards = [key for hero in content.hero for key in profile.marks.cards(hero)]

    assert len(set(cards) - {None}) == 2 * len(content.hero)
    assert not set(cards) & set(content_for(content, 1).cards)
    assert not set(cards) & {key for build in content.build.values() for key in build.core}


def test_a_clear_and_an_ending_each_unlock_the_heros_card(profile):
    clear, ending = profile.marks.cards("warrior")
    assert {clear, ending} <= set(profile.runs.config().locked)

    finish_run(profile, 10, outcome="won")
    assert (profile.collection.owns(clear), profile.collection.owns(ending)) == (True, False)

    session = begin_run(profile)
    session.observe([EndingReached()])
    session.finish()
    assert profile.collection.owns(ending)
    assert not profile.collection.owns(profile.marks.cards("mage").clear)


def test_each_hero_of_a_party_earns_their_mark_and_their_card_once(profile):
    rules = profile.content.progress.marks
    win(profile, 1)

    paid = win(profile, 2, party=["mage", "mage"])

    assert paid == [("stage.gate_road", rules.first.gold + 3 * rules.gold, 3 * rules.gems)]
    assert [profile.marks.best(h, "gate_road") for h in ("warrior", "mage")] == [2, 2]
    assert profile.collection.owns(profile.marks.cards("mage").clear)
    assert not profile.collection.owns(profile.marks.cards("archer").clear)
