import pytest

from components.choices import Answer
from components.config import ConfigError
from components.events import BuildPhaseStarted, GearFound, TowerChanged, WaveEnded, WaveStarted
from game import Input
from game.profile.store.state import MapRecord
from tests.game.profile.staging import (
    DAY,
    begin_run,
    change_state,
    finish_run,
    finish_siege,
    kill_event,
    make_pieces,
    renew_checkpoint,
    stage_ending,
    with_kinds,
)

POINT = 1200


def cleared(profile, **more):
    return finish_siege(profile, outcome="won", wave=10, **more)


def pages(profile):
    return {page.key: page for kind in profile.collection.codex().values() for page in kind}


def test_maps_and_towers_open_by_sieges_alone(profile):
    finish_run(profile, wave=10, outcome="won")
    assert "tower.mortar" in profile.runs.config(mode="siege").locked
    with pytest.raises(ConfigError, match='the map "drowned_ford" is locked'):
        profile.runs.config(mode="siege", map="drowned_ford")

    cleared(profile)

    config = profile.runs.config(mode="siege", map="drowned_ford")
    assert [key for key in config.locked if "tower." in key] == ["tower.banner", "tower.salvage"]


def test_the_hidden_map_is_listed_nowhere_until_it_is_earned(launch, content):
    profile = launch(content)

    def lists():
        pursuits = profile.goals
        goals = pursuits.achievements() + pursuits.quests()
        named = [[way.key for way in pursuits.unlocks()], [one.goal for one in goals]]
        return [
            "moon_well" in str(one) for one in (profile.maps.statuses(), pages(profile), *named)
        ]

    assert not any(lists())
    cleared(profile)
    assert not any(lists())
    every_star = {"hell": {"clear", "lantern", "challenge"}}
    stands = {name: MapRecord(stars=every_star) for name in list(content.map)[:3]}
    change_state(profile, stands=stands)
    cleared(profile)
    assert lists()[:2] == [True, True]


def test_a_siege_clear_earns_no_achievement_for_clearing_the_night(launch, content):
    profile = launch(content)

    notices = cleared(profile, mutators=list(content.mutator)[:3]).notices

    achievements = {one.key.partition(".")[2] for one in notices if one.cause == "achievement"}
    # The staged run is never hit, which earns a hero.
    assert achievements == {"first_light", "outpost", "siege_broken"}
    assert [table.key for table in profile.boards.current() if table.rows] == ["board.kills"]
    for achievement in content.achievement.values():
        goal = achievement.goal
        settled = {"siege", "stage", "ranked", "anchored"} & {*goal.least, *goal.most}
        named = [key for key in goal.having if key.startswith(("mode.", "map."))]
        assert goal.on != "clear" or settled or named, achievement.name


def test_each_mark_on_the_board_of_kills_is_an_honour(profile):
    finish_run(profile, kills=29_999)
    assert profile.runs.config(mode="siege").honours == 0

    finish_run(profile, kills=1)

    assert (profile.runs.config(mode="siege").honours, profile.runs.config().honours) == (1, 0)


def test_the_codex_fills_with_what_a_siege_meets(profile, goalless):
    session, [piece] = begin_run(profile, mode="siege"), make_pieces(goalless)
    named = piece.model_copy(update={"gear": "oathbreaker"})
    session.observe(
        [TowerChanged("built", "fire", 0, 1), GearFound(piece, 0, 0), GearFound(named, 0, 0)]
    )
    session.finish()

    met = {key for key, page in pages(profile).items() if page.met}
    assert met >= {"map.mill_road", "tower.fire", "gear.oathbreaker", f"affix.{piece.affixes[0]}"}
    assert "tower.arrow" not in met
    assert f"gear.{piece.gear}" not in pages(profile)


def test_continue_counts_from_the_pause_and_not_from_the_wave_before_it(launch, goalless, content):
    achievements = {"skyline": content.achievement["skyline"]}
    profile = launch(with_kinds(goalless, achievement=achievements))
    session = begin_run(profile, mode="siege")
    built = TowerChanged("built", "arrow", 0, 1)
    session.observe([WaveStarted(1, False, False), built, built])
    renew_checkpoint(session.run)
    session.observe([BuildPhaseStarted(2)])
    session.observe([built])

    profile.runs.resume().finish()

    assert [achievement.have for achievement in profile.goals.achievements()] == [2]


def test_building_again_what_was_undone_counts_once(launch, goalless, content):
    achievements = {"skyline": content.achievement["skyline"]}
    profile = launch(with_kinds(goalless, achievement=achievements))
    session = begin_run(profile, mode="siege")
    built, undone = TowerChanged("built", "arrow", 0, 1), TowerChanged("undone", "arrow", 0, 1)

    session.observe([built, undone] * 5 + [built, built._replace(plot=1)])
    session.finish()

    assert [achievement.have for achievement in profile.goals.achievements()] == [2]


def test_a_first_siege_is_taught_after_the_first_tutorial_is_over(profile, goalless):
    finish_run(profile, wave=5)
    session = begin_run(profile, mode="siege")
    run, shown = session.run, [session.hint]
    for answer in (Answer("build"), Answer("leave")):
        session.observe(run.answer(answer))
        shown.append(session.hint)
    session.observe([*run.step(Input()), kill_event(run)])
    shown.append(session.hint)
    session.observe([WaveEnded(1, 0, False), BuildPhaseStarted(2)])
    shown.append(session.hint)

    assert shown == [
        goalless.hint[name] for name in ("build", "sally", "sally", "guard", "upgrade")
    ]
    stage_ending(session, wave=6).finish()
    assert begin_run(profile, mode="siege").hint is None


def test_a_hint_of_the_fight_waits_out_a_pause(profile, goalless):
    session = begin_run(profile, mode="siege")
    session.observe(session.run.answer(Answer("leave")))
    session.observe(session.run.step(Input()))
    shown = [session.hint]
    for phase, event in (("plan", BuildPhaseStarted(2)), ("fight", WaveStarted(2, False, False))):
        session.run.view.siege.phase = phase
        session.observe([event])
        shown.append(session.hint)

    assert shown == [goalless.hint[name] for name in ("move", "upgrade", "move")]


@pytest.mark.slow
def test_a_quest_is_not_dealt_until_it_can_be_done(launch, goalless, content):
    quests = {name: content.quest[name] for name in ("masonry", "sweep")}
    quests["barrage"] = content.quest["barrage"].model_copy(update={"after": None})
    profile = launch(with_kinds(goalless, quest=quests, achievement=content.achievement))
    dealt = [len(profile.goals.quests())]

    for step in (finish_siege, lambda one: finish_siege(one, wave=4), cleared):
        step(profile)
        dealt.append(len(profile.goals.quests()))

    assert dealt == [0, 0, 2, 3]


def test_only_a_cleared_map_is_swept_and_only_sweeps_spend_stamina(profile):
    maps = profile.maps
    finish_siege(profile, wave=9)
    assert (maps.sweep_blocker("mill_road"), maps.sweep("mill_road")) == ("uncleared", None)
    cleared(profile, killed=["hollow_king"] * 3)
    assert maps.stamina() == (60, 60, None)
    assert maps.statuses()[0] == ("mill_road", False, 10, 3600)

    sweeps = [maps.sweep("mill_road").pieces for _ in range(3)]

    assert all(len(sweep) >= 3 and sweeps.count(sweep) == 1 for sweep in sweeps)
    assert len(profile.armoury.items()) == sum(map(len, sweeps))
    assert (maps.sweep_blocker("mill_road"), maps.sweep("mill_road")) == ("tired", None)
    assert maps.sweep("nowhere") is maps.sweep("drowned_ford") is None


def test_a_full_armoury_is_not_swept_into(profile, goalless):
    cleared(profile, loot=make_pieces(goalless, goalless.progress.armoury.room))

    assert (profile.maps.sweep_blocker("mill_road"), profile.maps.sweep("mill_road")) == (
        "full",
        None,
    )
    assert profile.maps.stamina().points == 60


def test_stamina_returns_with_time_and_setting_the_clock_back_gives_none(profile, clock):
    maps, start = profile.maps, clock.now
    cleared(profile)
    maps.sweep("mill_road")
    clock.now += 2.5 * POINT
    assert maps.stamina() == (42, 60, start + 3 * POINT)

    clock.now = start - 9 * DAY
    assert maps.sweep("mill_road") and maps.sweep("mill_road")
    assert maps.stamina().points == 0
    clock.now += 9 * DAY
    assert maps.stamina() == (60, 60, None)


def test_stamina_returns_after_a_sweep_with_the_clock_a_year_ahead(profile, clock):
    cleared(profile)
    clock.now += 365 * DAY
    assert profile.maps.sweep("mill_road")
    clock.now -= 365 * DAY
    profile.refresh()

    clock.now += 2 * POINT

    assert profile.maps.stamina() == (42, 60, clock.now + POINT)


def test_two_copies_share_one_stamina(launch):
    cleared(launch())
    copies = launch(), launch()

    assert sum(bool(copy.maps.sweep("mill_road")) for copy in copies * 3) == 3
