import pytest

from components.events import Dashed
from data.schema.progress.goals import AchievementDef, Goal, QuestDef, Reward
from game import Input, Run, make_config
from tests.game.profile.staging import (
    begin_run,
    change_state,
    kill_event,
    make_pieces,
    stage_ending,
    with_kinds,
)


def sit(profile, seat=1, run_id="first", **fields):
    """As a player does who joins a room's run, or comes back to it."""
    config = make_config(profile.content, hero="warrior", party=["mage"], seed=3, **fields)
    session = profile.runs.begin_in_room(Run(profile.content, config).for_seat(seat), run_id)
    session.observe(session.run.step(Input()))
    return session


def play_to(session, seconds, kills):
    """`kills` more, with as much gold as seconds times ten."""
    view = session.run.view
    view.clock.tick, view.progression.gold = seconds * 60, seconds * 10
    view.run_stats.kills += kills
    session.observe([kill_event(session.run, number=kills)])
    return session


def progress(profile, counter="achievement.slayer"):
    return profile._context.state.counts.amounts.get(counter, 0)


def standing(profile):
    state = profile._context.state
    return profile.gold, progress(profile), state.runs, state.losses, len(profile.history)


@pytest.fixture
def counting(goalless):
    goals = {"slayer": Goal(on="kill", count=1000), "dancer": Goal(on="dash", count=1000)}
    goals |= {"regular": Goal(on="run_end", count=1000)}
    achievements = {name: AchievementDef(name=name, goal=goal) for name, goal in goals.items()}
    return with_kinds(goalless, achievement=achievements)


def whole_run(profile):
    session = play_to(play_to(sit(profile), 30, 600), 60, 300)
    return stage_ending(session, wave=3, gold=900).finish()


def test_a_player_earns_for_their_own_hero_and_deeds(launch, counting):
    profile = launch(counting)
    session = sit(profile)
    session.observe([Dashed(False, 0), Dashed(False, 0), Dashed(False, 1)])

    record = stage_ending(session, wave=11, outcome="won").finish().record

    assert (record.result.hero, record.earned.dashes) == ("mage", 1)
    assert record.result.build == record.result.party[1].build
    assert progress(profile, "achievement.dancer") == 1
    assert list(profile._context.state.marks) == ["mage"]


@pytest.mark.parametrize("away", ["killed", "killed twice", "left", "at the end"])
def test_a_rejoined_run_pays_what_an_unbroken_one_does(launch, counting, tmp_path, away):
    unbroken = launch(counting, tmp_path)
    whole_run(unbroken)
    profile = launch(counting)
    if away == "at the end":
        whole_run(profile)
    for _ in range(1 + (away == "killed twice")):
        session = play_to(sit(profile), 30, 600)
        if away == "left":
            session.finish()
        profile._context.store.wait()
        profile = launch(counting)
        assert progress(profile) >= 600

    whole_run(profile)

    assert standing(profile) == standing(unbroken)
    assert progress(profile) == 900
    assert progress(profile, "achievement.regular") == 1


def test_a_killed_game_pays_at_its_next_launch_and_offers_no_continue(launch, counting):
    killed = launch(counting)
    play_to(sit(killed), 30, 600)
    assert killed.runs.saved() is None

    paid = standing(launch(counting))

    assert paid == (counting.progress.bank.gold_for(300, 0), 600, 1, 0, 1)
    assert standing(launch(counting)) == paid


def test_catching_up_does_not_meet_a_quest_that_was_dealt_since(launch, counting):
    quest = QuestDef(name="Cull", goal=Goal(on="kill", count=500), reward=Reward(gems=7))
    profile = launch(with_kinds(counting, quest={"cull": quest, "cull_more": quest}))
    change_state(profile, quests=[("cull", 0)], quests_dealt=1)
    play_to(sit(profile), 30, 600).finish()
    gems = profile.gems
    assert profile._context.state.quests != [("cull", 0)]

    play_to(sit(profile), 30, 600).finish()

    assert profile.gems == gems


def test_a_rejoined_siege_keeps_each_piece_once(profile):
    first, second = make_pieces(profile.content, 2)
    for loot in ([first], [first, second]):
        session = sit(profile, mode="siege")
        session.run.view.siege.loot += loot
        stage_ending(session, outcome="retreated").finish()

    assert [item.piece for item in profile._context.state.items.values()] == [first, second]


def test_the_next_run_in_the_room_pays_again_and_the_saved_run_stays(profile):
    begin_run(profile)
    for run_id in ("first", "second"):
        stage_ending(sit(profile, run_id=run_id)).finish()

    assert len(profile.history) == 2
    assert profile.runs.saved() is not None
