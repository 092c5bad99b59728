import pytest

from components.choices import DraftChoice, PendingChoices, ReviveChoice
from components.ecs.spawn import spawn
from components.events import Dashed
from components.stage import Flask
from data.plugins import installed_features
from game import BOTS, Answer, Input, Run, make_config, verify
from systems import Feature, checkpoints, party
from tests.game.profile.staging import begin_run, finish_run, kill_event, stage_ending, with_kinds


def until_a_draft(session, bot):
    run, player = session.run, BOTS[bot](0)
    while not isinstance(run.choice, DraftChoice):
        session.observe(run.answer(player.choose(run)) if run.choice else run.step(player.act(run)))
    return session


def answer(session, verb):
    session.observe(session.run.answer(Answer(verb)))


def test_half_the_gold_and_a_bonus_for_each_wave_are_banked_once(profile, goalless):
    bonus = goalless.progress.bank.per_wave
    session = stage_ending(begin_run(profile), wave=3, gold=501)

    assert session.finish().gold == session.finish().gold == profile.gold == 250 + 2 * bonus
    assert finish_run(profile, wave=10, outcome="won").gold == 10 * bonus


def test_a_played_run_is_kept_with_its_replay_and_its_time_to_choose(profile, clock):
    session = until_a_draft(begin_run(profile, seed=4), "skilled")
    for verb in ("reroll", "pick"):
        clock.now += 6
        answer(session, verb)

    record = session.finish().record

    assert record.earned.choosing == [12]
    [level], [wave] = record.earned.pace.levels, record.earned.pace.waves
    assert level == pytest.approx(wave.seconds, abs=1)
    assert wave.seconds == pytest.approx(record.result.ticks / 60)
    assert (
        wave.arrived >= wave.dealt == pytest.approx(sum(record.result.damage_dealt.values()), 0.01)
    )
    assert [profile.collection.ever_picked(key) for key in record.earned.picked] == [True]
    assert profile.boards.current()[2].best == record.result.kills > 0
    assert verify(profile.content, profile.history.replay(record)) == record.result


def test_quitting_in_a_draft_gives_no_fresh_cards(launch):
    with launch() as profile:
        left = until_a_draft(begin_run(profile, seed=4, ranked=True), "skilled")
        answer(left, "reroll")

    later = launch()
    resumed = until_a_draft(later.runs.resume(), "novice")

    assert resumed.run.choice == left.run.choice
    assert not resumed.finish().record.ranked
    assert (later.runs.saved(), len(later.history)) == (None, 1)


def test_a_saved_run_that_is_given_up_is_paid_as_it_stood(profile):
    session = profile.runs.begin(Run(profile.content, profile.runs.config()))
    session.run.view.progression.gold = 400
    session.observe(session.run.step(Input()))

    finish_run(profile)

    assert (profile.gold, len(profile.history), profile.runs.saved()) == (200, 2, None)


def test_a_saved_run_waits_for_its_feature(profile, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(installed_features(), "venom", Feature())
        session = profile.runs.begin(Run(profile.content, profile.runs.config()))
        session.observe(session.run.step(Input()))
        profile.runs.saved()

    assert profile.runs.saved() is None
    finish_run(profile)

    monkeypatch.setitem(installed_features(), "venom", Feature())
    assert profile.runs.resume().run.config.features == ("venom",)


def test_a_run_that_two_copies_finish_is_paid_once_and_keeps_its_best(launch):
    one, other = launch(), launch()
    first = begin_run(one, ranked=True)
    one.runs.saved()
    second = other.runs.resume()
    other.runs.give_up()

    best = stage_ending(first, wave=6, gold=1000, kills=300, seconds=300).finish()
    stage_ending(second, wave=2, gold=400, kills=100).finish()

    waves, _, kills, *_ = other.boards.current()
    assert (other.gold, len(other.history)) == (best.gold, 1)
    assert ([row.score for row in waves.rows], kills.best) == ([6], 300)


def test_a_run_that_two_copies_finish_pays_only_the_gold_that_it_gained(launch):
    one, other = launch(), launch()
    first = begin_run(one)
    one.runs.saved()
    second = other.runs.resume()
    second.observe(second.run.step(Input()))

    banked = [
        stage_ending(first, gold=400).finish().gold,
        stage_ending(second, gold=1000).finish().gold,
    ]

    assert (banked, other.gold) == ([200, 300], 500)


def test_a_run_that_two_copies_clear_earns_one_chest(launch):
    one, other = launch(), launch()
    one.ads.enabled = other.ads.enabled = True
    first = begin_run(one)
    one.runs.saved()

    for session in (other.runs.resume(), first):
        stage_ending(session, wave=10, outcome="won").finish()

    assert len(one.collection.chests) == 1


def fallen(session):
    session.run.view.health.current = -1000
    session.observe(session.run.step(Input()))
    assert isinstance(session.run.choice, ReviveChoice)
    return session


def rich(profile):
    """A run whose checkpoint holds 2,000 gold."""
    session = profile.runs.begin(Run(profile.content, profile.runs.config()))
    session.run.view.progression.gold = 2000
    session.observe(session.run.step(Input()))
    return session


def test_a_run_that_is_left_with_its_hero_dead_is_lost_and_paid_for(launch):
    with launch() as profile:
        session = rich(profile)
        assert session.can_continue
        assert not fallen(session).can_continue
        assert profile.runs.saved() is profile.runs.resume() is None

    later = launch()

    assert later.runs.resume() is None
    assert ([run.result.outcome for run in later.history.recent()], later.gold) == (["lost"], 1000)


@pytest.mark.parametrize(("verb", "used"), [("accept", (1, 0)), ("spot", (0, 1)), ("gems", (0, 0))])
def test_a_revive_stays_paid_for_when_the_run_is_continued(profile, verb, used):
    profile.ads.enabled = True
    session = fallen(rich(profile))
    answer(session, verb)
    gold = session.run.view.progression.gold

    purse = profile.runs.resume().run.view.progression

    assert session.can_continue and (gold < 2000) == (verb == "accept")
    assert (purse.gold, (purse.revives, purse.ad_revives)) == (gold, used)


def test_an_unranked_run_earns_nothing_that_asks_for_a_ranked_one(launch, goalless, content):
    profile = launch(with_kinds(goalless, achievement={"fair": content.achievement["fair"]}))
    session = begin_run(profile)

    stage_ending(session, 10, outcome="won").finish()

    assert [achievement.done for achievement in profile.goals.achievements()] == [False]


def test_the_prologue_trials_and_watched_runs_earn_nothing(profile):
    runs, content = profile.runs, profile.content
    assert runs.prologue_due
    demos = [runs.prologue(), *map(runs.trial, content.hero)]
    sessions = [runs.begin(Run(content, config)) for config in demos]
    sessions.append(runs.begin(Run(content, runs.config()), watching=True))

    assert not any(stage_ending(session, 5, 900).finish().record for session in sessions)
    assert (runs.prologue_due, profile.gold, len(profile.history)) == (False, 0, 0)


def test_the_prologue_is_played_on_the_stage_that_ranked_runs_start_on(profile):
    with Run(profile.content, profile.runs.prologue()) as run:
        assert run.view.stage == profile.content.stage[profile.runs.config().stage]


def test_hints_come_one_at_a_time_until_three_waves_end_with_a_gift(profile, goalless):
    session = begin_run(profile)
    assert session.hint == goalless.hint["move"]
    stage_ending(session, kills=12, seconds=7)
    shown = [session.hint]
    for seconds in (16, 17):
        session.run.view.clock.tick = seconds * 60
        session.observe([kill_event(session.run, number=60), Dashed(False)])
        shown.append(session.hint)

    assert shown == [goalless.hint["gems"], goalless.hint["dash"], None]
    assert stage_ending(session, wave=4).finish().gems == goalless.progress.welcome.gift.gems
    assert begin_run(profile).hint is None


def test_the_assist_is_offered_after_three_losses_in_a_row(profile):
    offered = []
    for outcome in ("lost", "lost", "lost", "won"):
        finish_run(profile, outcome=outcome)
        offered.append(profile.runs.assist_offered)

    assert offered == [False, False, True, False]
    assert profile.runs.config(assist=True).suggested in profile.content.build


@pytest.mark.parametrize(("ranked", "revives"), [(False, [True, False]), (True, [False, False])])
def test_a_revive_costs_a_hundred_gems(profile, ranked, revives):
    finish_run(profile, wave=4)
    session = begin_run(profile, ranked=ranked)
    party.leader().get(PendingChoices).open = ReviveChoice(500, 10)

    assert [session.pay_for_revive() for _ in revives] == revives
    assert profile.gems == 120 - 100 * sum(revives)


@pytest.mark.parametrize(
    ("terms", "earns"),
    [
        ({}, True),
        ({"ranked": True, "difficulty": None}, True),
        ({"mode": "daily"}, True),
        ({"hero": "mage"}, False),
        ({"difficulty": "hell"}, False),
        ({"mode": "siege", "map": "barrow_hill"}, False),
        ({"mode": "siege", "gear": [{"gear": "sabre"}]}, False),
    ],
)
def test_a_config_made_elsewhere_earns_only_if_it_borrows_nothing(profile, terms, earns):
    config = make_config(profile.content, **{"difficulty": "easy"} | terms)

    assert (
        profile.runs.check_ownership(config)
        == profile.runs.begin(Run(profile.content, config)).earns
        == earns
    )


def test_continue_keeps_the_oil_the_flasks_and_the_beacons(profile):
    session = begin_run(profile)
    run, view = session.run, session.run.view
    view.light.oil, view.beacons()[1].flame = 0.31, 0.5
    spawn(Flask(150, 20, 0))
    checkpoints.take(2)
    session.observe([])

    resumed = profile.runs.resume().run

    assert (resumed.config.stage, resumed.view.light.oil) == (run.config.stage, 0.31)
    assert [(flask.x, flask.y) for flask in resumed.view.flasks()] == [(150, 20)]
    assert [beacon.flame for beacon in resumed.view.beacons()][:2] == [0, 0.5]
