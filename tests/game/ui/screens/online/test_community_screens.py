"""Tournaments, guides and figures: their screens with made-up answers, and against a server."""

import io
import zipfile
from contextlib import closing

import pytest
from typer.testing import CliRunner

from game import make_config
from game.online import ScoreClient
from game.online.api import guides
from game.online.api.figures import RunFigures
from game.online.api.tournaments import Attempt
from game.online.packs import PackRepository
from game.ui.common.server.disclosure import FIGURE_FIELDS
from game.ui.common.starting_runs import start_run
from game.ui.routes.online import AttemptRoute, OnlineRoute
from tests.game.profile.staging import restore_to_step
from tests.game.ui.screens.online.test_with_fake_client import show, unreachable
from tests.patience import wait_until
from tests.tools.server.live_server import LiveServer
from tests.tools.server.short_runs import record_run
from tests.tools.server.tournaments import HOUR, hold
from tools.balance.server_figures import read_server
from tools.screenshots.fixtures import community
from tools.screenshots.fixtures.history import play_history
from tools.screenshots.fixtures.online import FakeScoreClient
from tools.server import command

TEXT = "{name} <b>二号"


def test_the_consent_names_each_field_that_is_sent_once():
    named = [field for fields in FIGURE_FIELDS.values() for field in fields]

    assert sorted(named) == sorted(RunFigures.model_fields)


@pytest.mark.parametrize("language", ["en", pytest.param("zh", marks=pytest.mark.slow)])
def test_every_screen_fits_and_the_keys_reach_everything(player, language):
    app, cut = player.app, []
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    play_history(app.profile, [("idle", 0.1)] * 3)
    community.join_community(app, FakeScoreClient(app))
    for name, route in community.ROUTES.items():
        show(player, route(app))
        for tournament in community.sample_tournaments(app) if name == "tournaments" else ():
            player.click(f"tournament {tournament.id}")
            player.wait(0.2, fps=10)
            app.lay_out(1)
            cut += app.ui.overflows
        cut += app.ui.overflows
        assert not unreachable(app.top.focus), name
    community.finish_attempt(app, make_config(app.untranslated_content, seed=1), 0.1)
    app.lay_out(1)

    assert not cut + app.ui.overflows


def test_ids_that_this_release_lacks_are_shown_as_text_and_never_played(player):
    app = player.app
    community.join_community(app, client := FakeScoreClient(app))
    cups, (guide, *_) = client.responses["tournaments"], client.responses["guides"].guides
    rules = {"hero": "{0}", "mode": "x", "stage": None, "mutators": ("y",)}
    cup = cups.tournaments[0]
    cups.tournaments[:] = [cup.model_copy(update={"rules": cup.rules.model_copy(update=rules)})]
    build = {"skill.none": 1, "hero.mage": 1, "skill.fireball": 10**9}
    odd = guide.model_copy(update={"build": build, "weapon": "z", "advice": "龘" * 400})
    client.responses["guides"].guides[:] = [odd]

    show(player, OnlineRoute("tournaments"))
    player.click("enter")
    assert player.screen == "Online" and "another release" in app.warning
    assert not show(player, OnlineRoute("guides"))
    player.point_at("held skill.fireball")
    assert "Fireball" in player.says()


def test_closing_the_game_in_an_attempt_keeps_its_run_to_be_sent(player):
    app = player.app
    community.join_community(app, FakeScoreClient(app))
    config = make_config(app.untranslated_content, True, custom=True)
    attempt = Attempt(id="mine", number=2, seed=config.seed)
    app.router.replace(AttemptRoute(community.sample_tournaments(app)[0], attempt, config))
    player.wait(0.2)
    app.top.pause()

    app.router.screens[0].on_exit()

    assert [upload.attempt for upload in app.online.outbox.values()] == ["mine"]
    assert not app.profile.runs.saved()


@pytest.fixture(scope="module")
def host(base_content, tmp_path_factory):
    host = LiveServer(base_content, tmp_path_factory.mktemp("server"), 1_798_200_000)
    yield host
    assert host.kill() == ""


@pytest.fixture
def joined(player, host):
    player.app.online.join(host.address, "Mira").wait()
    player.app.to_title()
    player.click("Online")
    return player


def give_up(player, key="up"):
    player.hold(key)
    player.wait(0.3)
    player.release(key)
    player.app.top.pause()
    player.wait(0.5, fps=10)
    said = player.says()
    player.click("give up")
    player.agree()
    player.wait(0.5, fps=10)
    return said


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [None, 60])
def test_a_tournament_is_entered_played_watched_and_paid(joined, host, base_content, seconds):
    player, app = joined, joined.app
    hold(host, base_content, TEXT, seconds=seconds)
    app.change_settings(game_speed=0.7)
    player.open_tab("tournaments")
    player.sees("Nobody has signed up.")
    player.click("enter")
    player.sees("Attempt 1 of 2")
    player.click("enter")
    player.click("hero")
    for number, key in enumerate(("up", "down"), 1):
        player.sees(f"Attempt {number} of 2")
        player.click("Begin")
        wait_until(lambda: app.update(0.01) or player.screen == "Attempt")
        assert "Save and quit" not in give_up(player, key)
        assert player.run.tick >= 17 and player.run.config.hero != "warrior"
        player.sees("Your run: Verified")
        player.click("Play again")
    player.sees("No attempts left")
    player.sees("Your rank: 1 of 1")

    host.now += HOUR
    player.sees("You won a prize.")
    wait_until(lambda: player.sees(TEXT) or "place 1" in [t.name for t in app.top.focus.targets])
    player.click("place 1")
    player.sees("Save a file")
    app.to_title()
    player.sees("Tournament prize")
    assert app.profile.collection.owns("title.champion")


@pytest.mark.slow
def test_a_clubs_owner_makes_a_tournament_and_calls_it_off(joined):
    player = joined
    player.app.online.found_club("Moths").wait()
    player.open_tab("tournaments")
    player.sees("New tournament")
    player.click("New tournament")
    player.click("title")
    player.write("Friday")
    for field in ("opens_in", "mutator 1", "hero"):
        player.click(field)
    player.click("Announce it")
    player.sees("Opens in 59:")
    player.sees("Mutators")

    player.click("Call it off")
    player.agree()
    wait_until(lambda: player.app.update(0.1) or "Friday" not in player.says())


@pytest.mark.slow
def test_a_guide_is_published_and_anothers_is_voted_for_watched_and_pinned(joined, host, tmp_path):
    player, app = joined, joined.app
    with closing(ScoreClient(tmp_path / "other")) as other:
        other.join(host.address, "Other").wait()
        other.send_run("run", played := record_run(app.untranslated_content, hero="mage"))
        wait_until(lambda: other.outbox["run"].state == "verified")
        guides.publish(other, other.outbox["run"].run, "Fire", TEXT).wait()
    player.open_tab("guides")
    player.sees(TEXT)
    player.click("vote")
    player.sees("Voted")
    player.click("pin")
    assert "Restore the Library" in app.warning
    restore_to_step(app.profile, "library", 1)
    player.click("pin")
    assert app.profile.planner.marks() == dict.fromkeys(played.result.build, "pinned")
    player.click("watch")
    player.sees("Save a file")

    start_run(app, lambda: app.profile.runs.config(True))
    give_up(player)
    player.sees("Your run: Verified")
    app.router.push(OnlineRoute("guides"))
    player.click("Publish a guide")
    for field, text in (("title", "Steel"), ("advice", "Stand in the crowd.")):
        player.click(field)
        player.write(text)
    player.click("Publish")
    player.sees("Remove")
    assert "Stand in the crowd." in player.says() and "Fire" not in player.says()
    player.click("remove")
    player.agree()
    player.sees("There are no guides here yet.")


def tough_pack():
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("pack.toml", 'id = "tough"\nname = "Tough"\nversion = "1.0.0"\nformat = 1')
        archive.writestr("patch.toml", "[patch.hero.warrior]\nhealth = 777")
    return zipped.getvalue()


@pytest.mark.slow
def test_figures_are_agreed_to_played_in_a_split_read_by_the_lab_and_deleted(joined, host):
    player, app = joined, joined.app

    def as_host(*words):
        result = CliRunner().invoke(command.app, ["--db", str(host.db), *words])
        assert not result.exit_code, result.output
        return result.stdout

    def play(ranked=False):
        start_run(app, lambda: app.profile.runs.config(ranked))
        health = player.run.view.health.maximum, app.content.hero["warrior"].health
        give_up(player)
        return health

    key = as_host("figures-key")
    PackRepository(host.address, app.online.account.token).publish(tough_pack())
    as_host("split", "start", TEXT, "tough", "tough")
    usual = play()
    app.to_title()
    player.click("Online")
    player.open_tab("privacy")
    player.sees("Summaries of your runs: 0")
    player.click("consent")
    player.sees(f"You are in the test {TEXT}.")
    app.to_title()
    wait_until(lambda: app.split.latest)

    assert play(ranked=True) == usual != play() == (777, 777)
    player.click("Watch the replay")
    assert player.screen == "Replay"
    app.to_title()
    wait_until(lambda: len(read_server(host.address, key).figures) == 2)
    sent = {one.run.ranked: one for one in read_server(host.address, key).figures}
    assert (sent[True].side, sent[False].run.packs) == (None, ["tough"]) and sent[False].side
    assert not app.content.packs and app.content.hero["warrior"].health == usual[1]

    player.click("Online")
    player.open_tab("privacy")
    player.sees("Summaries of your runs: 2")
    player.click("Delete my figures")
    player.agree()
    player.sees("Summaries of your runs: 0")
    assert play() == usual and not read_server(host.address, key).figures
