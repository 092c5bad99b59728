import pytest

from game.online import ScoreClient
from game.ui.screens.online.tabs import SECTIONS
from tests.patience import wait_until
from tests.tools.server.live_server import LiveServer


@pytest.fixture
def player(player, tmp_path, monkeypatch):
    """Has joined no server yet."""
    monkeypatch.setattr("game.online.uploader.FIRST_RETRY_SECONDS", 0.03)
    app = player.app
    before, app.online = app.online, ScoreClient(tmp_path)
    app.to_title()

    def sees(words):
        def said():
            return player.says() + app.warning

        wait_until(lambda: app.update(0.1) or words in said(), said)

    def write(line):
        app.update(0.01)
        app.top.field.clear()
        app.top.typed(line)
        player.tap("enter")

    def open_tab(name):
        player.click(f"section {next(label for label in SECTIONS if name in SECTIONS[label])}")
        player.click(f"tab {name}")

    player.sees, player.write, player.open_tab = sees, write, open_tab
    yield player
    app.online.close()
    app.online = before


@pytest.fixture(scope="module")
def host(base_content, tmp_path_factory):
    host = LiveServer(base_content, tmp_path_factory.mktemp("server"), 1_798_200_000)
    yield host
    assert host.kill() == ""


@pytest.fixture
def other(host, player, tmp_path):
    """A second player, once the first has joined through the screens."""
    host.now += 7 * 86400
    player.click("Online")
    player.click("Join a server")
    player.write(f" {host.address.upper()} ")
    player.write("Player 1")
    player.sees("Compete")
    other = ScoreClient(tmp_path / "other")
    other.join(host.address, "{name} 二号 <b>").wait()
    yield other
    other.close()
