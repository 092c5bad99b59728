"""A modder and a player, with the `pack` commands and a real server."""

import json
import os
import subprocess
import sys
import time

import pytest
from typer.testing import CliRunner

from data.loading import ContentError, load_content
from data.loading.installed import load_installed
from game import Input, Replay, Run, make_config
from game.online import ApiError
from game.online.http import HttpClient
from game.online.packs import DownloadProgress, PackRepository, fetch_pack, install_pack
from game.replay import verify
from game.replay_packs import content_of_replay
from tests.tools.server.live_server import LiveServer
from tests.tools.server.sample_packs import HERO, put_on_server, write_pack, zipped
from tools.packs.commands import app

pytestmark = pytest.mark.slow

KILLED_IN_MID_DOWNLOAD = """
import os, sys
from game.online.packs import DownloadProgress, install_pack

DownloadProgress.report = lambda _, pack, received: pack.id == "frame" and os._exit(9)
install_pack(sys.argv[1], "frame", DownloadProgress())
"""


@pytest.fixture(scope="module")
def server(content, tmp_path_factory):
    limits = {"pack_seconds": 600, "pack_bytes": 20_000, "packs_per_hour": 6}
    server = LiveServer(content, tmp_path_factory.mktemp("server"), time.time(), **limits)
    server.author = server.call("POST", "players", {"name": "Ann"})[1]["id"]
    yield server
    assert server.kill() == ""


@pytest.fixture
def offer(server, tmp_path):
    return lambda *pack, **manifest: put_on_server(
        server.db, server.author, write_pack(tmp_path, *pack, **manifest)
    )


@pytest.fixture
def pack(server):
    def run(*words, at_server=True):
        words = [*map(str, words), *(["--server", server.address] if at_server else [])]
        return CliRunner().invoke(app, words, catch_exceptions=False)

    return run


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def installed():
    return {row.id: (row.version, row.state) for row in load_installed().packs}


def test_a_modder_publishes_an_untidy_folder_and_is_told_each_fault(pack, server, tmp_path, home):
    folder = write_pack(tmp_path, "scouts", toml=HERO.format(health='"lots"'))
    (folder / "build.py").write_text("print(1)")
    assert "--name NAME" in pack("publish", folder).output

    refused = pack("publish", folder, "--name", "米拉")
    assert refused.exit_code == 1 and "\ncontent.toml:4: hero.scout.health" in refused.output
    (folder / "content.toml").write_bytes(
        ("\ufeff" + HERO.format(health=150)).replace("\n", "\r\n").encode()
    )
    published = pack("publish", folder).output

    assert "build.py is left out" in published and "Published scouts 1.0" in published
    listed = json.loads(pack("search", "SCOUTS", "--json").stdout)
    assert (listed["author"]["name"], listed["adds"]) == ("米拉", {"hero": 1})
    assert pack("unpublish", "scouts").exit_code == 0
    assert "No pack matches" in pack("search", "scouts").output


def test_no_player_acts_as_another_and_uploads_are_limited(server, offer, tmp_path):
    offer("annex")
    token = server.call("POST", "players", {"name": "Ann"})[1]["token"]
    upload = zipped(write_pack(tmp_path, "annex", "2"))

    def status(method, route, body=None, token=token):
        return server.call(method, route, body, token)[0]

    assert (
        status("POST", "packs", upload, None) == status("DELETE", "packs/annex", None, None) == 401
    )
    assert status("POST", "packs", upload) == status("DELETE", "packs/annex") == 403
    assert [status("POST", "packs", bytes(20_001)) for _ in range(6)] == [413] * 5 + [429]
    assert status("GET", f"packs?q={'x' * 101}") == 400
    assert status("GET", "packs/annex/2/zip") == status("GET", "packs/annex/one/zip") == 404
    assert [one.version for one in PackRepository(server.address).versions("annex")] == ["1.0"]


def test_checks_and_downloads_are_limited(content, tmp_path):
    server = LiveServer(content, tmp_path, time.time(), pack_seconds=1, downloads_per_hour=1)
    player = server.call("POST", "players", {"name": "Ann"})[1]
    repository = PackRepository(server.address, player["token"])
    # Each choice makes the check load everything again, and no machine does all in a second.
    path = write_pack(tmp_path, "slow")
    with (path / "pack.toml").open("a") as manifest:
        choices = [f"c{number}" for number in range(16)]
        for name in "abcdefgh":
            manifest.write(f"\n[settings.{name}]\nkind = 'choice'\nname = 'A'\ndefault = 'c0'\n")
            manifest.write(f"choices = {choices}")
    try:
        with pytest.raises(ApiError, match="takes over 1 s to check"):
            repository.publish(zipped(path))
        put_on_server(server.db, player["id"], path)
        repository.download(listed := repository.versions("slow")[0])
        with pytest.raises(ApiError, match="1 downloads an hour"):
            repository.download(listed)
    finally:
        server.kill()


def test_a_player_installs_updates_and_removes_and_an_old_replay_still_plays(pack, offer):
    offer("kit", "1.0")
    offer("rangers", "1.0", HERO.format(health=150), requires=["kit<2"])
    assert "Installed kit 1.0" in pack("install", " Rangers ").output
    content = load_installed().content
    with Run(content, make_config(content, hero="rangers:scout", seed=1, seconds=1)) as run:
        run.step(Input())
        replay = Replay.of(run)

    offer("kit", "2.0")
    held = pack("update", at_server=False)
    assert held.exit_code == 1 and "rangers 1.0 requires kit<2" in held.output
    offer("rangers", "1.1", HERO.format(health=90), requires=["kit>=2"])
    assert pack("update", at_server=False).exit_code == 0
    assert installed() == {"kit": ("2.0", "enabled"), "rangers": ("1.1", "enabled")}

    with pytest.raises(ContentError, match="required by Rangers"):
        pack("remove", "kit", at_server=False)
    for name in ("rangers", "kit"):
        pack("remove", name, at_server=False)
    assert installed() == {}
    assert "It had kit 1.0, rangers 1.0" in replay.incompatibility(load_content())
    assert verify(content_of_replay(replay), replay) == replay.result


def test_an_update_leaves_a_pack_off_and_never_takes_anothers_of_the_same_id(pack, offer, tmp_path):
    offer("shelf", "1.0")
    pack("install", "shelf")
    pack("disable", "shelf", at_server=False)
    pack("install", write_pack(tmp_path / "own", "mine", "0.1"), at_server=False)
    offer("shelf", "1.1")
    offer("mine", "9")

    assert pack("update").exit_code == 0
    assert installed() == {"mine": ("0.1", "enabled"), "shelf": ("1.1", "disabled")}


def test_a_download_that_fails_in_any_way_changes_nothing(server, offer, home, monkeypatch):
    offer("frame", "1.0")
    install_pack(server.address, "frame")
    offer("paint")
    offer("frame", "2.0", requires=["paint"])
    offer("rival", conflicts=["frame"])
    before, download = files_in(home), HttpClient.download

    def cause_when(last_download, pack_id="frame", progress=None):
        def faulty(http, route, most):
            data = download(http, route, most)
            return last_download(data) if route.startswith("packs/frame") else data

        monkeypatch.setattr(HttpClient, "download", faulty)
        with pytest.raises(ApiError) as raised:
            install_pack(server.address, pack_id, progress)
        assert files_in(home) == before
        return raised.value.cause

    command = [sys.executable, "-c", KILLED_IN_MID_DOWNLOAD, server.address]
    killed = subprocess.run(command, env=os.environ | {"TMPDIR": str(home.parent)})
    assert killed.returncode == 9 and files_in(home) == before
    assert cause_when(lambda data: data[:-1]) == "download"
    assert cause_when(bytes, progress=DownloadProgress(cancelled=True)) == "download"
    assert cause_when(bytes, "rival") == "clash"


def test_a_fetched_pack_loads_with_what_it_requires_and_is_not_installed(server, offer):
    offer("soil")
    offer("seed", requires=["soil"])

    assert load_content(fetch_pack(server.address, "seed")).packs == ("soil", "seed")
    assert installed() == {}
