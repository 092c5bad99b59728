"""The server's packs in the game."""

from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from data.loading.installed import InstalledPack
from data.schema.progress.calendar import Dated
from game.online import ApiError
from game.online.api import packs as api
from game.ui.common import pack_changes
from game.ui.common.replays import watch_record
from game.ui.common.starting_runs import start_run
from game.ui.routes.dialogs import PackChangeRoute
from tests.game.ui.screens.online.test_with_fake_client import unreachable
from tests.patience import wait_until
from tests.tools.server.live_server import LiveServer
from tests.tools.server.sample_packs import HERO, put_on_server, write_pack
from tools.screenshots.fixtures.online import FakeScoreClient
from tools.screenshots.fixtures.packs import offer_packs, open_packs
from tools.server.packs.featuring import feature
from tools.server.store.database import Database

EVENT = '[event.fair]\nname = "Scouts\' Fair"\nstarts = "2026-12-24"\ndays = 3\n'


def shows(player, words):
    wait_until(lambda: player.app.update(0.1) or words in player.says() + player.app.warning)
    player.wait(0.6, fps=10)  # A dialog ignores presses at first.


def fits(app):
    app.lay_out(1)
    return not app.ui.overflows


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_list_and_its_dialog_fit_and_the_keys_reach_everything(player, language, monkeypatch):
    app = player.app
    app.change_settings(language=language)
    if app.language_error:
        pytest.skip(app.language_error)
    app.online = FakeScoreClient(app)
    offer_packs(app, app.online)
    open_packs(app)
    shows(player, "Night of Straw")
    assert fits(app) and not unreachable(app.top.focus)

    def fail(_):
        raise ApiError("clash", "iron conflicts with towers 1.5.0. Disable one of them")

    monkeypatch.setattr("game.ui.screens.dialogs.pack_change.load_installed", lambda _: None)
    app.router.push(PackChangeRoute("Iron Night", fail))
    shows(player, "iron conflicts with towers")
    assert fits(app)

    pack, zipped = app.online.responses["packs"].packs[1], Path(__file__)
    app.installed_packs = [InstalledPack(pack.id, pack.name, "1", "", zipped, "enabled")]
    monkeypatch.setattr(app.profile.runs, "saved_packs", lambda: {pack.id})
    pack_changes.confirm_removal(app, app.installed_packs[0])
    assert player.screen == "Question" and fits(app)
    pack_changes.update(app, [pack])
    assert "Tidecaller" in player.says() and fits(app)
    app.router.push(PackChangeRoute("Done", lambda _: [pack]))
    shows(player, "Tidecaller 1.1.0")
    assert fits(app)


def test_an_authors_text_is_drawn_as_it_was_written(player):
    app, name, text = player.app, "{name} <b>龘" * 5, "{0} [b]%s " * 39 + "end"
    app.online = FakeScoreClient(app)
    offer_packs(app, app.online, name, text)
    open_packs(app)
    shows(player, f"It comes with the pack {name}.")

    assert text in player.says()


def test_the_event_is_selected_even_if_the_list_of_packs_arrives_first(player, monkeypatch):
    app, late = player.app, SimpleNamespace(done=False, cause=None)
    app.online = FakeScoreClient(app)
    offer_packs(app, app.online)
    late.value = api.featured(app.online).value
    monkeypatch.setattr(api, "featured", lambda _: late)
    open_packs(app)
    player.wait(0.5, fps=10)
    assert "It comes with the pack" not in player.says()

    late.done = True
    player.wait(0.5, fps=10)

    assert "It comes with the pack" in player.says()


@pytest.mark.slow
def test_a_featured_event_is_played_and_its_pack_updated_and_removed(
    player, base_content, tmp_path_factory
):
    app, folder = player.app, tmp_path_factory.mktemp("server")
    host = LiveServer(base_content, folder, player.clock.now)
    author = host.call("POST", "players", {"name": "Ann"})[1]["id"]

    def offer(version, health):
        path = write_pack(folder, "scouts", version, HERO.format(health=health) + EVENT)
        dates = Dated(name="Scouts' Fair", starts="2026-12-24", days=3)
        put_on_server(host.db, author, path, {"scouts:fair": dates})

    def play():
        start_run(app, lambda: app.profile.runs.config(event="scouts:fair", hero="scouts:scout"))
        player.wait(0.2)

    try:
        offer("1.0", 150)
        with closing(Database(host.db)) as database, database.write() as sql:
            feature(sql, "scouts", "fair", None, host.now)
        app.online.join(host.address, "Mira").wait()
        shows(player, "Scouts' Fair")
        player.click("featured")
        shows(player, "It comes with the pack Scouts.")
        player.click("get scouts:fair")
        wait_until(lambda: app.update(0.1) or player.screen == "Heroes")
        assert "Scouts' Fair" in player.says()
        play()
        app.top.finish()
        record = app.profile.history.recent()[0]
        play()
        app.top.pause()
        player.click("save")

        offer("1.1", 90)
        app.to_title()
        player.click("Packs")
        player.click("Get more packs")
        shows(player, "Update")
        player.click("get scouts")
        shows(player, "Your saved run uses this pack")
        player.click("Update")
        shows(player, "Scouts 1.1")
        app.to_title()
        assert app.content.hero["scouts:scout"].health == 90 and app.profile.runs.saved()

        player.click("Packs")
        player.click("Remove")
        shows(player, "waits until you install it again")
        player.click("Remove")
        shows(player, "No pack is installed")
        assert not app.profile.runs.saved() and app.profile.runs.saved_packs() == {"scouts"}

        watch_record(app, record)
        assert player.screen == "Replay" and app.content.hero["scouts:scout"].health == 150
        wait_until(lambda: app.update(0.1) or player.screen == "Packs")
        assert app.content.packs == ()
    finally:
        host.kill()
