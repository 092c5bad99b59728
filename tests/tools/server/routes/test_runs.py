import json
import socket
import sqlite3
import time
from contextlib import closing

import pytest

from game import Input, Replay, Start, verify
from game.online.http import HttpClient
from game.online.protocol import RunReport
from tests.patience import PATIENCE_SECONDS, wait_until
from tests.tools.server.live_server import LiveServer
from tests.tools.server.short_runs import charging, record_run, to_bytes, weaving


def outcome(host, who, body):
    """The report, or the refusal of the upload itself."""
    status, answer = host.call("POST", "runs", body, who.token)
    return host.verdict(answer["id"]) if status == 202 else answer | {"status": status}


def edited(replay, change):
    whole = json.loads(to_bytes(replay))
    change(whole)
    return json.dumps(whole).encode()


def test_a_script_can_use_the_four_public_routes(host, content):
    replay = record_run(content)
    _, welcome = host.call("POST", "players", {"name": "Mira"})
    status, sent = host.call("POST", "runs", to_bytes(replay), welcome["token"])

    assert (set(welcome), status) == ({"id", "token"}, 202)
    assert host.verdict(sent["id"])["scores"] == {"wave": 1, "kills": replay.result.kills}
    (entry,) = host.call("GET", "boards/wave")[1]["entries"]
    assert entry.items() >= {"rank": 1, "name": "Mira", "score": 1, "run": sent["id"]}.items()
    assert host.call("GET", "boards/speed")[1]["entries"] == []
    assert host.call("GET", "boards/fame")[0] == host.call("GET", "runs/none")[0] == 404


def test_a_partys_run_is_ranked_on_the_boards_of_its_size(host, player, content):
    replay = record_run(content, 5, party=["mage", "archer"])

    report = outcome(host, player("Mira"), to_bytes(replay))

    assert report["scores"] == {"wave_of_3": 1, "kills": replay.result.kills}
    assert host.call("GET", "boards/wave")[1]["entries"] == []
    assert host.call("GET", "boards/wave_of_3")[1]["entries"][0]["name"] == "Mira"


def test_anyone_can_watch_a_boards_replay_and_nothing_else_in_the_upload_is_served(
    host, player, content
):
    replay = record_run(content)
    sent = edited(replay, lambda whole: whole["play"].update(note="smuggled"))
    run = outcome(host, player("Mira"), b"\xef\xbb\xbf" + sent + b"\r\n")["id"]

    fetched = player("Bo").replay(run).wait()

    assert (
        fetched == replay == HttpClient(host.address).request(Replay, "GET", f"runs/{run}/replay")
    )
    assert verify(content, fetched) == replay.result


def test_each_bad_replay_is_refused_with_its_cause(host, player, content):
    mira, good = player("Mira"), record_run(content)

    def config(**fields):
        return edited(good, lambda whole: whole["play"]["config"].update(fields))

    def play(**fields):
        return edited(good, lambda whole: whole["play"].update(fields))

    still = list(Input())
    bad = [
        (400, "damaged", b""),
        (400, "damaged", b"\x89PNG\r\n"),
        (400, "damaged", b'{"name": "Mira"}'),
        (400, "damaged", to_bytes(good)[:-30]),
        (400, "damaged", b"[" * 100_000),
        (400, "damaged", b'{"format": "\xff", "rules": 1, "play": {}}'),
        (400, "rules", b'{"format": 1%b, "rules": 1, "play": {}}' % (b"0" * 5000)),
        (400, "damaged", play(hashes="HERE").replace(b'"HERE"', b"[" * 9000 + b"]" * 9000)),
        (413, "too_large", to_bytes(good) + b" " * 3_000_000),
        (413, "too_large", iter([b" " * 50_000] * 5)),
        (400, "rules", edited(good, lambda whole: whole.update(rules=0))),
        (400, "rules", edited(good, lambda whole: whole.update(format=99))),
        (400, "content", edited(good, lambda whole: whole.update(content="0" * 16))),
        ("rejected", "damaged", play(inputs=[[1, [99, *still[1:]]]])),
        ("rejected", "damaged", play(inputs=[[]] * 500)),
        ("rejected", "damaged", play(hashes="HERE").replace(b'"HERE"', b"[" * 500 + b"]" * 500)),
        ("rejected", "damaged", to_bytes(record_run(content, 0))),
        ("rejected", "too_long", play(inputs=[[10**30, still]])),
        ("rejected", "edited", edited(good, lambda whole: whole["result"].update(wave=20))),
        ("rejected", "edited", edited(good, lambda whole: whole["play"]["inputs"].pop())),
        ("rejected", "edited", play(answers=[[3, "pick", 0]])),
        ("rejected", "edited", play(hashes=["0" * 16])),
        ("rejected", "edited", config(hero="nobody")),
        ("rejected", "edited", config(seed=10**9)),
        ("rejected", "edited", config(mode="daily")),
        ("rejected", "damaged", play(party_inputs=[[[]] * 500])),
        ("rejected", "damaged", play(party_inputs=[[]] * 4)),
        ("rejected", "pack", config(packs=["only_art"])),
        ("rejected", "grant", to_bytes(record_run(content, 5, grants=[("perk.greed", 1)]))),
        ("rejected", "resumed", to_bytes(record_run(content, 5, start=Start(wave=9)))),
        ("rejected", "resumed", config(start={"carried": {}})),
        ("rejected", "unranked", config(features=["venom"])),
        ("rejected", "edited", config(party=["mage"])),
        ("rejected", "unranked", to_bytes(record_run(content, 5, ranked=False))),
        ("rejected", "unranked", to_bytes(record_run(content, 5, mode="horde"))),
    ]

    reports = [outcome(host, mira, body) for *_, body in bad]

    assert [(one["status"], one["cause"]) for one in reports] == [row[:2] for row in bad]
    assert all(one["reason"] for one in reports)
    assert mira.board("wave").wait().entries == []
    assert host.call("GET", f"runs/{reports[-1]['id']}/replay")[0] == 404


def test_the_game_is_told_the_cause_whether_on_upload_or_after_verifying(player, content):
    mira, replay = player("Mira"), record_run(content, 5, ranked=False)

    assert mira.submit(replay)[1:3] == ("rejected", "unranked")
    assert mira.submit(replay.model_copy(update={"rules": 0}))[1:3] == ("rejected", "rules")


def test_a_copy_is_refused_and_another_run_of_the_seed_is_not(host, player, content):
    mira, bo, original = player("Mira"), player("Bo"), record_run(content, 60)
    seed = original.result.seed
    assert mira.submit(original).state == "verified"

    late = record_run(
        content, 61, lambda tick: weaving(0)(tick - 1) if tick else Input(), seed=seed
    )
    for copy in (original, record_run(content, 10, seed=seed), late):
        assert bo.submit(copy).cause == "copy"
    assert bo.submit(record_run(content, 60, weaving(1), seed=seed)).state == "verified"
    assert [entry.name for entry in bo.board("wave").wait().entries] == ["Mira", "Bo"]


def test_ones_own_run_counts_once_however_it_is_sent_again(host, player, content):
    mira, half = player("Mira"), record_run(content, 0, charging, kills=1, seed=0)
    whole = record_run(content, 0, charging, kills=half.result.kills + 1, seed=0)
    first = outcome(host, mira, to_bytes(half))

    assert outcome(host, mira, to_bytes(half)) == first
    assert outcome(host, mira, to_bytes(whole))["repeats"] == first["id"]
    host.now += 7 * 86400
    assert outcome(host, mira, to_bytes(half) + b" ")["repeats"] == first["id"]

    assert mira.board("kills").wait().me.score == whole.result.kills
    assert mira.board("wave").wait().entries == []


def test_a_full_queue_answers_429_and_the_game_sends_its_run_later(host, player, content):
    mira, bo, late = player("Mira"), player("Bo"), record_run(content, 5)
    host.hold.touch()

    def send(who):
        return host.call("POST", "runs", to_bytes(record_run(content, 5)), who.token)

    answers = [send(who) for who in (mira, mira, mira, bo, bo)]
    assert [status for status, _ in answers] == [202, 202, 429, 202, 429]
    assert host.headers["Retry-After"] == "30"
    assert host.call("GET", f"runs/{answers[0][1]['id']}/replay")[0] == 404
    bo.send_run("late", late)
    assert wait_until(lambda: bo.outbox["late"].cause) == "busy"

    host.hold.unlink()
    host.verdict(answers[3][1]["id"])
    bo.board("wave").wait()
    assert bo.wait_for_verdict("late").state == "verified"


@pytest.mark.slow
def test_a_run_finished_offline_is_sent_once_by_two_later_copies(
    host, player, content, monkeypatch
):
    mira = player("Mira")

    def offline(*_):
        raise ConnectionRefusedError

    with monkeypatch.context() as cut:
        cut.setattr("http.client.HTTPConnection.connect", offline)
        mira.send_run("night", record_run(content))
        assert wait_until(lambda: mira.outbox["night"].cause) == "unreachable"
        owner = mira.id
        mira.close()

    uploads = [
        one.wait_for_verdict("night") for one in [player("Mira", copy=True) for _ in range(2)]
    ]

    assert uploads[0] == uploads[1] and uploads[0].state == "verified"
    with closing(sqlite3.connect(host.db)) as file:
        assert file.execute("SELECT count(*) FROM runs WHERE player = ?", [owner]).fetchone() == (
            1,
        )


def test_a_run_whose_202_was_lost_is_not_counted_twice(host, player, content):
    mira, replay = player("Mira"), record_run(content)
    first = HttpClient(host.address, mira.token).request(
        RunReport, "POST", "runs", to_bytes(replay)
    )

    assert mira.submit(replay).run == first.id


@pytest.mark.slow
def test_a_body_that_never_comes_is_not_waited_for(content, tmp_path, request):
    host = LiveServer(content, tmp_path, time.time(), upload_seconds=1)
    request.addfinalizer(host.kill)
    address = "127.0.0.1", int(host.address.rpartition(":")[2])
    token = wait_until(lambda: host.call("POST", "players", {"name": "Mira"})[1].get("token"))

    def status(length):
        head = f"POST /v1/runs HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}"
        with socket.create_connection(address, PATIENCE_SECONDS) as line:
            line.sendall(f"{head}\r\nContent-Length: {length}\r\n\r\n{{".encode())
            return line.recv(100).split()[1]

    assert (status(10**12), status(100)) == (b"413", b"400")


def test_runs_and_new_players_come_at_a_limited_rate(host, player):
    mira = player("Mira")

    runs = [host.call("POST", "runs", b"", mira.token)[0] for _ in range(41)]
    players = [host.call("POST", "players", {"name": "Bo"})[0] for _ in range(20)]

    assert (runs, players) == ([400] * 40 + [429], [200] * 19 + [429])
    host.now += int(host.headers["Retry-After"])
    assert host.call("POST", "players", {"name": "Bo"})[0] == 200
