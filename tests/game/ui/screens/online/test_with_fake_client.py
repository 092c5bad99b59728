"""The screens, with answers built in place."""

import pytest

from data.schema.progress.goals import Reward
from game import BOTS, Replay, Run, make_config
from game.online import ERROR_CAUSES, BackgroundRequest, ChallengeRace, PendingUpload, protocol
from game.profile.boards import MAX_SERVER_REWARD
from game.replay import verify
from game.ui.common.server.error_text import ERROR_TEXT
from game.ui.common.server.upload_status import RESULTS_CORNER, draw_upload_status
from game.ui.routes.online import JoinServerRoute, OnlineRoute
from game.ui.screens.run.race import RaceScreen
from tests.patience import wait_until
from tests.tools.server.short_runs import record_run, weaving
from tools.screenshots.fixtures import online as fixtures
from tools.screenshots.fixtures.history import play_history


def show(player, route):
    del player.app.router.screens[1:]
    player.app.router.push(route)
    for _ in range(3):
        player.app.update(0.1)
    player.app.lay_out(1)
    return player.app.ui.overflows


def unreachable(focus):
    """The targets that no presses of the arrow keys come to."""
    reached = [focus.name]
    for start in reached:
        for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0)):
            focus.name = start
            if not (dx and focus.target.adjust) and focus.move(dx, dy):
                reached += {focus.name} - set(reached)
    return {one.name for one in focus.targets if not one.mouse_only} - set(reached)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_screen_and_cause_fits_and_the_keys_reach_everything(player, language):
    app = player.app
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    cut = [*show(player, JoinServerRoute())]
    play_history(app.profile, [("idle", 0.1)] * 4)
    app.online = fixtures.FakeScoreClient(app)
    for screen in fixtures.ROUTES.values():
        cut += show(player, screen)
        assert not unreachable(app.top.focus)
    battle = fixtures.start_race(app, make_config(app.untranslated_content, seed=1), 0.1)
    for step in (battle.finish, app.to_title, int):
        app.lay_out(1)
        cut += app.ui.overflows
        step()
    for cause in ERROR_CAUSES:
        draw_upload_status(app.ui, RESULTS_CORNER, PendingUpload("", "waiting", cause), None, "")

    assert set(ERROR_TEXT) == set(ERROR_CAUSES)
    assert not cut + app.ui.overflows


def test_the_widest_names_are_cut_and_a_long_message_can_be_read_whole(player):
    app, said = player.app, "龘{0}" * 70
    app.online = fixtures.FakeScoreClient(app, "龘" * 22 + "{}", (said,))
    for screen in fixtures.ROUTES.values():
        assert all("龘" in words for words in show(player, screen))

    show(player, fixtures.ROUTES["club"])
    player.click("message 0")
    assert said in player.says()
    assert said not in app.ui.overflows


def test_a_hostile_reward_is_cut_down_and_paid_once(player):
    app, title = player.app, f"title.{next(iter(player.app.content.title))}"
    player.give(unlocks=[title])
    owns = app.profile.collection.owns
    hero = next(f"hero.{name}" for name in app.content.hero if not owns(f"hero.{name}"))
    huge = Reward(gems=10**9, gold=10**9, unlocks=(title, title, hero, "title.none"))
    award = protocol.Award(id="1", board="{0}", rank=1, ended=0, reward=huge)
    app.online = room = fixtures.FakeScoreClient(app)
    asked, collect = [], room.collect
    room.rewards = lambda: BackgroundRequest(lambda: protocol.AwardList(rewards=[award] * 3))
    room.collect = lambda *both: asked.append(both) or collect(*both)
    gems = app.profile.gems
    app.to_title()
    wait_until(lambda: app.update(0.01) or len(asked) == 3)

    assert player.says().count("Board reward") == 1
    assert MAX_SERVER_REWARD <= app.profile.gems - gems < 2 * MAX_SERVER_REWARD
    assert not owns(hero)
    assert not app.warning

    standings = room.board("").wait()
    prizes = [protocol.RankPrize(rank=1, reward=huge)]
    room.board = lambda *_: fixtures._finished_request(
        standings.model_copy(update={"prizes": prizes})
    )
    show(player, OnlineRoute("boards"))
    assert "First place" in player.says()


def racing(player, ghost):
    app = player.app
    config, challenge = (
        make_config(app.untranslated_content, True, seed=3),
        fixtures.FakeScoreClient(app).sample_challenge(1, 0, False),
    )
    battle = RaceScreen(app, ChallengeRace(config, ghost), challenge)
    app.router.replace_with(battle, battle.run)
    return battle


@pytest.mark.slow
def test_the_ghost_keeps_step_through_drafts_and_pauses_and_touches_nothing(player):
    content, bot = player.app.untranslated_content, BOTS["skilled"](3)
    with Run(content, make_config(content, True, seed=3)) as run:
        while not run.recording.answers or run.tick < run.recording.answers[0][0] + 30:
            run.answer(bot.choose(run)) if run.choice else run.step(bot.act(run))
        ghost = Replay.of(run)
    battle = racing(player, ghost)
    player.wait(0.2)
    battle.pause()
    player.wait(0.5)
    assert battle.ghost.run.tick == battle.run.tick > 0

    player.app.router.pop()
    battle.bot = BOTS["novice"](3)
    while battle.run.tick < ghost.result.ticks + 5 and battle.tick():
        assert battle.ghost.run.tick == min(battle.run.tick, ghost.result.ticks)

    assert "Ghost ended" in player.says()
    assert battle.ghost.run.result() == ghost.result
    assert verify(content, Replay.of(battle.run)) == battle.run.result()
    assert battle.ranked


def test_a_damaged_ghost_stops_and_the_run_goes_on(player):
    ghost = record_run(player.app.untranslated_content, 20, weaving(0), seed=3)
    battle = racing(
        player, ghost.model_copy(update={"play": ghost.play | {"answers": [[5, "leave", 0]]}})
    )
    player.wait(0.3)

    assert (battle.ghost.run.tick, battle.run.tick) == (5, 18)
    assert "The ghost has stopped" in player.app.warning
