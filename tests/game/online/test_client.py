import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from game import RULES_VERSION, read_replay
from game.online import PendingUpload, ScoreClient
from game.online.storage import FILE, MIGRATIONS, ClientStore
from tests.game.online.conftest import http
from tests.patience import wait_until

HERE = Path(__file__).parent
OLD_REPLAY = read_replay(HERE / "samples/unplayable.replay")
REPLAY = OLD_REPLAY.model_copy(update={"rules": RULES_VERSION})
PENDING, VERIFIED = (http(200, {"id": "r1", "status": s}) for s in ("pending", "verified"))


def cause(call):
    wait_until(lambda: call.done)
    return call.cause


def refused(status, why):
    return http(status, {"cause": why, "reason": "because"})


def test_nothing_is_contacted_or_stored_until_an_address_is_entered(home, new_sockets):
    online = ScoreClient()

    online.send_run("night", REPLAY)

    assert cause(online.board("wave")) == cause(online.club()) == "no_server"
    assert cause(online.join("ftp://127.0.0.1", "Mira")) == "address"
    assert cause(online.join("127.0.0.1", " ")) == "name"
    assert cause(online.leave()) is None
    assert (online.account, online.outbox, new_sockets, home.exists()) == (None, {}, [], False)


def test_after_leaving_nothing_is_contacted_even_at_the_next_launch(online, mock):
    online.leave().wait()
    online.send_run("night", REPLAY)

    assert cause(online.friends()) == cause(ScoreClient().friends()) == "no_server"
    assert mock.heard == []


def test_a_silent_server_holds_up_neither_the_caller_nor_the_disk(online, mock, home):
    release = Event()
    mock.answers = [(release.wait() and b"" for _ in [1]), (release.wait() and b"" for _ in [1])]

    call = online.board("wave")
    online.send_run("first", REPLAY)
    wait_until(lambda: len(mock.heard) == 2)
    online.send_run("second", REPLAY)
    online.close()

    assert not call.done
    assert [one.key for one in ClientStore(home).uploads(mock.address)] == ["first", "second"]
    release.set()


def test_a_token_goes_only_to_the_server_that_issued_it(online, mock, mocks, monkeypatch):
    other, first = mocks(), online.account
    monkeypatch.setenv("http_proxy", other.address)
    mock.answers = [http(307, b"", f"Location: {other.address}/v1/friends")]
    assert cause(online.friends()) == "strange" and other.heard == []
    online.send_run("night", REPLAY)

    second = online.join(other.address, "Mira").wait()
    cause(online.friends())

    assert [heard[1:3] for heard in other.heard] == [
        ("/v1/players", None),
        ("/v1/friends", f"Bearer {second.token}"),
    ]
    assert {heard[2] for heard in mock.heard} == {f"Bearer {first.token}"}
    assert first.token not in repr(first)


def drip():
    yield b"HTTP/1.0 200 OK\r\n"
    while True:
        time.sleep(0.01)
        yield b"x"


LISTS = {"code": "A", "friends": [], "asking": [], "asked": []}
ANSWERS = {
    "a web page": (http(200, b"<html>Welcome to the hotel</html>"), "strange"),
    "not HTTP": (b"SSH-2.0-OpenSSH\r\n", "strange"),
    "nothing": (b"", "unreachable"),
    "other JSON": (http(200, {"friends": 3}), "strange"),
    "deep JSON": (http(200, b"[" * 50_000), "strange"),
    "no end": (iter(lambda: b"HTTP/1.0 200 OK\r\n\r\n" + b" " * 65536, None), "strange"),
    "a long name": (http(200, LISTS | {"friends": [{"id": "a", "name": "x" * 99}]}), "strange"),
    "a path for an id": (http(200, LISTS | {"friends": [{"id": "../", "name": "x"}]}), "strange"),
    "an unknown cause": (refused(400, "moonless"), "strange"),
    "a proxy with no server": (http(502, b"Bad Gateway"), "unreachable"),
    "a refusal": (refused(429, "rate"), "rate"),
    "a later server's new keys": (http(200, LISTS | {"pets": []}), None),
}


@pytest.mark.parametrize("answer", ANSWERS)
def test_an_unexpected_response_gives_a_cause_and_no_crash(online, mock, answer):
    mock.answers, wanted = [ANSWERS[answer][0]], ANSWERS[answer][1]

    assert cause(online.friends()) == wanted


def test_a_response_that_trickles_in_times_out(online, mock, monkeypatch):
    monkeypatch.setattr("game.online.http.REQUEST_TIMEOUT_SECONDS", 0.05)
    mock.answers = [drip()]

    assert cause(online.friends()) in ("strange", "unreachable")


def test_a_run_is_kept_through_every_failure_until_its_verdict(online, mock, home):
    lost = refused(404, "missing")
    mock.answers = [b"", http(500, b"Oops"), refused(429, "busy"), PENDING, lost, PENDING, VERIFIED]

    online.send_run("night", REPLAY)
    wait_until(lambda: online.outbox["night"].state == "verified")
    online.send_run("night", REPLAY)
    online.close()

    assert [heard[0] for heard in mock.heard] == ["POST"] * 4 + ["GET", "POST", "GET"]
    assert ClientStore(home).uploads(mock.address) == [
        PendingUpload("night", "verified", None, "r1")
    ]
    assert ClientStore(home).replay(mock.address, "night") is None


def test_a_run_on_an_earlier_releases_rules_is_not_sent(online, mock):
    online.send_run("night", OLD_REPLAY)

    wait_until(lambda: online.outbox["night"].state == "rejected")

    assert (online.outbox["night"].cause, mock.heard) == ("rules", [])


def test_a_run_that_a_proxy_refuses_delays_no_other(online, mock, home):
    online.close()
    for key in ("large", "small"):
        ClientStore(home).add_upload(mock.address, PendingUpload(key, "waiting"), key.encode())
    mock.answers = [http(413, b"<html>Too large</html>"), VERIFIED]

    later = ScoreClient()
    wait_until(lambda: [one.state for one in later.outbox.values()] == ["verified"] * 2)
    later.close()

    assert [heard[3] for heard in mock.heard] == [b"large", b"small", b"large"]


def test_a_run_is_still_sent_when_the_outbox_cannot_be_written(online, mock, home):
    (home / FILE).write_text("Dear diary, " * 100)
    mock.answers = [PENDING, VERIFIED]

    online.send_run("night", REPLAY)

    assert wait_until(lambda: online.outbox["night"].state == "verified")


def test_a_server_that_has_forgotten_the_player_is_joined_afresh(online, mock):
    mock.answers = [refused(401, "token"), http(200, {"id": "p2", "token": "new"})]

    assert online.join(mock.address, "Mira").wait().id == ScoreClient().account.id == "p2"


def test_a_file_of_a_later_release_is_left_alone(online, mock, home):
    with closing(sqlite3.connect(home / FILE)) as file:
        file.execute("PRAGMA user_version = 99")
    before, later = (home / FILE).read_bytes(), ScoreClient()

    assert later.storage_error == cause(later.join(mock.address, "Mira")) == "storage"
    assert ((home / FILE).read_bytes(), mock.heard) == (before, [])


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_each_released_file_still_opens(tmp_path, version):
    shutil.copy(HERE / f"samples/online_{version}.sqlite", tmp_path / FILE)
    store = ClientStore(tmp_path)

    account = store.account()

    assert account == ("https://boards.example", "p1", "米拉", "sample")
    assert store.uploads(account.address) == [
        PendingUpload("first", "verified", None, "r1"),
        PendingUpload("second", "waiting", challenge="c1"),
    ]
    assert store.replay(account.address, "second").startswith(b'{"format":1')
