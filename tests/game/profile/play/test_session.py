import pytest

from components.choices import DraftChoice, PendingChoices, ReviveChoice
from components.ecs.world import resource
from components.events import Dashed
from game import BOTS, Answer, Input, Run, make_config, verify
from tests.game.profile.staging import advance, begun, played, replacing, slain


def until_a_draft(playing, bot):
    run, player = playing.run, BOTS[bot](0)
    while not isinstance(run.choice, DraftChoice):
        playing.observe(run.answer(player.choose(run)) if run.choice else run.step(player.act(run)))
    return playing


def answer(playing, verb):
    playing.observe(playing.run.answer(Answer(verb)))


def test_half_the_gold_and_a_bonus_for_each_wave_are_banked_once(profile, plain):
    bonus = plain.progress.bank.per_wave
    playing = advance(begun(profile), wave=3, gold=501)

    assert playing.finish().gold == playing.finish().gold == profile.gold == 250 + 2 * bonus
    assert played(profile, wave=10, outcome="won").gold == 10 * bonus


def test_a_played_run_is_kept_with_its_replay_and_its_time_to_choose(profile, clock):
    playing = until_a_draft(begun(profile, seed=4), "skilled")
    for verb in ("reroll", "pick"):
        clock.now += 6
        answer(playing, verb)

    record = playing.finish().record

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
        left = until_a_draft(begun(profile, seed=4, ranked=True), "skilled")
        answer(left, "reroll")

    later = launch()
    resumed = until_a_draft(later.runs.resume(), "novice")

    assert resumed.run.choice == left.run.choice
    assert not resumed.finish().record.ranked
    assert (later.runs.saved(), len(later.history)) == (None, 1)


def test_a_saved_run_that_is_given_up_is_paid_as_it_stood(profile):
    playing = profile.runs.begin(Run(profile.content, profile.runs.config()))
    playing.run.view.progression.gold = 400
    playing.observe(playing.run.step(Input()))

    played(profile)

    assert (profile.gold, len(profile.history), profile.runs.saved()) == (200, 2, None)


def test_a_run_that_two_copies_finish_is_paid_once_and_keeps_its_best(launch):
    one, other = launch(), launch()
    first = begun(one, ranked=True)
    one.runs.saved()
    second = other.runs.resume()
    other.runs.give_up()

    best = advance(first, wave=6, gold=1000, kills=300, seconds=300).finish()
    advance(second, wave=2, gold=400, kills=100).finish()

    waves, _, kills, _ = other.boards.current()
    assert (other.gold, len(other.history)) == (best.gold, 1)
    assert ([row.score for row in waves.rows], kills.best) == ([6], 300)


def test_a_run_that_two_copies_finish_pays_only_the_gold_that_it_gained(launch):
    one, other = launch(), launch()
    first = begun(one)
    one.runs.saved()
    second = other.runs.resume()
    second.observe(second.run.step(Input()))

    banked = [advance(first, gold=400).finish().gold, advance(second, gold=1000).finish().gold]

    assert (banked, other.gold) == ([200, 300], 500)


def test_a_run_that_two_copies_clear_earns_one_chest(launch):
    one, other = launch(), launch()
    first = begun(one)
    one.runs.saved()

    for playing in (other.runs.resume(), first):
        advance(playing, wave=10, outcome="won").finish()

    assert len(one.collection.chests) == 1


def fallen(playing):
    playing.run.view.health.current = -1000
    playing.observe(playing.run.step(Input()))
    assert isinstance(playing.run.choice, ReviveChoice)
    return playing


def rich(profile):
    """A run whose checkpoint holds 2,000 gold."""
    playing = profile.runs.begin(Run(profile.content, profile.runs.config()))
    playing.run.view.progression.gold = 2000
    playing.observe(playing.run.step(Input()))
    return playing


def test_a_run_that_is_left_with_its_hero_dead_is_lost_and_paid_for(launch):
    with launch() as profile:
        playing = rich(profile)
        assert playing.can_continue
        assert not fallen(playing).can_continue
        assert profile.runs.saved() is profile.runs.resume() is None

    later = launch()

    assert later.runs.resume() is None
    assert ([run.result.outcome for run in later.history.recent()], later.gold) == (["lost"], 1000)


@pytest.mark.parametrize(("verb", "used"), [("accept", (1, 0)), ("spot", (0, 1)), ("gems", (0, 0))])
def test_a_revive_stays_paid_for_when_the_run_is_continued(profile, verb, used):
    playing = fallen(rich(profile))
    answer(playing, verb)
    gold = playing.run.view.progression.gold

    purse = profile.runs.resume().run.view.progression

    assert playing.can_continue and (gold < 2000) == (verb == "accept")
    assert (purse.gold, (purse.revives, purse.spot_revives)) == (gold, used)


def test_an_unranked_run_earns_nothing_that_asks_for_a_ranked_one(launch, plain, content):
    profile = launch(replacing(plain, achievement={"fair": content.achievement["fair"]}))
    playing = begun(profile)

    advance(playing, 10, outcome="won").finish()

    assert [feat.done for feat in profile.goals.achievements()] == [False]


def test_the_prologue_trials_and_watched_runs_earn_nothing(profile):
    runs, content = profile.runs, profile.content
    assert runs.prologue_due
    glimpses = [runs.prologue(), *map(runs.trial, content.hero)]
    playings = [runs.begin(Run(content, config)) for config in glimpses]
    playings.append(runs.begin(Run(content, runs.config()), watching=True))

    assert not any(advance(playing, 5, 900).finish().record for playing in playings)
    assert (runs.prologue_due, profile.gold, len(profile.history)) == (False, 0, 0)


def test_hints_come_one_at_a_time_until_three_waves_end_with_a_gift(profile, plain):
    playing = begun(profile)
    assert playing.hint == plain.hint["move"]
    advance(playing, kills=2, seconds=7)
    shown = [playing.hint]
    for seconds in (16, 17):
        playing.run.view.clock.tick = seconds * 60
        playing.observe([slain(playing.run, number=20), Dashed(False)])
        shown.append(playing.hint)

    assert shown == [plain.hint["gems"], plain.hint["dash"], None]
    assert advance(playing, wave=4).finish().gems == plain.progress.welcome.gift.gems
    assert begun(profile).hint is None


def test_the_assist_is_offered_after_three_losses_in_a_row(profile):
    offered = []
    for outcome in ("lost", "lost", "lost", "won"):
        played(profile, outcome=outcome)
        offered.append(profile.runs.assist_offered)

    assert offered == [False, False, True, False]
    assert profile.runs.config(assist=True).suggested in profile.content.build


@pytest.mark.parametrize(("ranked", "revives"), [(False, [True, False]), (True, [False, False])])
def test_a_revive_costs_a_hundred_gems(profile, ranked, revives):
    played(profile, wave=4)
    playing = begun(profile, ranked=ranked)
    resource(PendingChoices).open = ReviveChoice(500, 10)

    assert [playing.pay_for_revive() for _ in revives] == revives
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
