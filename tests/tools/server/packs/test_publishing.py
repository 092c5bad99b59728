"""The rules of publishing and featuring. The check runs in this process, and loads nothing."""

from contextlib import nullcontext
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest

from data.schema.progress.calendar import Dated
from game.online import ApiError
from tests.tools.server.sample_packs import put_on_server, write_pack, zipped
from tools.server.context import ServerContext
from tools.server.limits import ServerLimits
from tools.server.packs import checking, featuring, publishing
from tools.server.store import packs
from tools.server.store.database import Database

NOW, DAY = datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp(), 86400


@pytest.fixture
def server(content, tmp_path, monkeypatch):
    monkeypatch.setattr(publishing, "_checker", lambda _: nullcontext(lambda work: work()))
    monkeypatch.setattr(
        checking, "check", lambda _, facts, __: checking.CheckedPack(facts, None, {}, [])
    )
    limits = ServerLimits(packs_per_player=3)
    server = ServerContext(content, Database(tmp_path / "s.sqlite"), limits)
    with server.db.write() as sql:
        for name in ("ann", "bo"):
            insert = "INSERT INTO players (id, name, code, token_hash) VALUES (?, ?, ?, ?)"
            sql.change(insert, *[name] * 4)
    return server


@pytest.fixture
def publish(server, tmp_path):
    return lambda author, *pack, **manifest: publishing.publish(
        server, author, zipped(write_pack(tmp_path, *pack, **manifest))
    )


def refusal(action, *values, **more):
    with pytest.raises(ApiError) as raised:
        action(*values, **more)
    return raised.value.cause


def found(server, words=""):
    with server.db.read() as sql:
        return [f"{pack.id} {pack.version}" for pack in packs.search(sql, words, 0, NOW)[0]]


def test_a_published_version_never_changes_and_only_its_author_adds_one(server, publish):
    first = publish("ann", "frost", "1.0")

    assert first.is_new and publish("ann", "frost", "1.0") == first.model_copy(
        update={"is_new": False}
    )
    for version in ("1.0", "1.0.0", "v1", "0.9"):
        assert refusal(publish, "ann", "frost", version, "# changed") == "version"
    assert refusal(publish, "bo", "frost", "2.0") == refusal(publish, "bo", "base") == "forbidden"
    publish("ann", "frost", "1.10")
    assert found(server) == ["frost 1.10"]
    with server.db.read() as sql:
        assert packs.find_version(sql, "frost", "1.0.0") == first.pack


def test_taking_a_pack_down_frees_neither_its_id_nor_its_versions(server, publish):
    def unpublish(player, pack_id):
        with server.db.write() as sql:
            publishing.unpublish(sql, player, pack_id)

    publish("ann", "frost")
    publish("bo", "thaw", requires=["frost"])
    assert refusal(unpublish, "bo", "frost") == "forbidden"
    assert refusal(unpublish, "ann", "frost") == "requirement"
    unpublish("bo", "thaw")
    unpublish("ann", "frost")

    assert found(server) == [] and refusal(publish, "bo", "frost", "2") == "forbidden"
    assert refusal(publish, "ann", "frost") == "version"
    publish("ann", "frost", "2")
    with server.db.write() as sql:
        assert packs.remove_packs_of(sql, "ann") == ["frost"]
        assert not packs.remove_pack(sql, "frost") and not sql.row("SELECT 1 FROM pack_files")
    assert refusal(publish, "ann", "frost", "3") == "forbidden"


def test_a_pack_needs_its_requirements_published_and_room_to_be_kept(server, publish):
    assert refusal(publish, "ann", "thaw", requires=["frost"]) == "requirement"
    for name in "abc":
        publish("ann", name)
    assert refusal(publish, "ann", "d") == "full"
    publish("ann", "a", "2")
    for limit in ("pack_megabytes", "pack_megabytes_per_player"):
        server.limits = ServerLimits(**{limit: 0})
        assert refusal(publish, "bo", "d") == "full"


def zip_of(files):
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_no_code_is_taken_and_only_the_packs_own_files_are_served(server, tmp_path):
    manifest = (write_pack(tmp_path, "frost") / "pack.toml").read_bytes()
    for name in ("setup.py", "art/run.SH", "lib.so", "more.zip", "../out.toml", "run"):
        upload = zip_of({"pack.toml": manifest, name: "print(1)"})
        assert refusal(publishing.publish, server, "ann", upload) == "bad_pack"
    with pytest.raises(ApiError, match=r"^the upload: is not a pack folder or a readable zip"):
        publishing.publish(server, "ann", b"PK not really")

    untidy = {"Frost/PACK.toml": manifest, "Frost/LICENSE": "", "Frost/.run.py": "", "run.py": ""}
    pack = publishing.publish(server, "ann", b"#!/bin/sh\n" + zip_of(untidy)).pack
    with server.db.read() as sql:
        served = packs.zip_of(sql, pack)

    assert served.startswith(b"PK")
    assert ZipFile(BytesIO(served)).namelist() == ["LICENSE", "pack.toml"]


def test_text_stays_text_and_is_found_in_any_case_or_width(server, publish, tmp_path):
    path = write_pack(tmp_path, "frost", description="100% Straße 冰霜 <b>{0}</b>")
    manifest = (path / "pack.toml").read_text("utf-8").replace("'Frost'", r'"a\u001b[2J\n\u202eb"')
    (path / "pack.toml").write_text(manifest, "utf-8")
    pack = publishing.publish(server, "ann", zipped(path)).pack
    publish("bo", "thaw")

    assert (pack.name, pack.description) == ("a [2J b", "100% Straße 冰霜 <b>{0}</b>")
    for words in ("ＦＲＯＳＴ", " strasse  冰 ", "%"):
        assert found(server, words) == ["frost 1.0"]
    assert found(server, "frost thaw") == found(server, "_") == []


def test_the_host_features_a_pack_for_a_time_and_an_event_on_its_dates(server, publish, tmp_path):
    events = {
        "fair:spring": Dated(name="Spring", starts="2027-04-01", days=3),
        "fair:gone": Dated(name="Gone", starts="2020-01-01", days=3),
    }
    put_on_server(server.db.path, "ann", write_pack(tmp_path, "fair"), events)
    publish("bo", "later")
    with server.db.write() as sql:
        featuring.feature(sql, "fair", None, 2, NOW)
        assert str(featuring.feature(sql, "fair", " Spring", None, NOW).first) == "2027-04-01"
        assert refusal(featuring.feature, sql, "fair", "gone", None, NOW) == "request"
        assert refusal(featuring.feature, sql, "fair", "autumn", None, NOW) == "missing"

    def shown(days):
        with server.db.read() as sql:
            featured = featuring.featured_now(sql, NOW + days * DAY)
        return [one.id for one in (*featured.packs, *featured.events)]

    assert found(server) == ["fair 1.0", "later 1.0"]
    assert list(map(shown, (0, 3, 8, 24, 25))) == [["fair"], [], *[["fair:spring"]] * 2, []]
    with server.db.write() as sql:
        assert featuring.unfeature(sql, "fair", None) and not featuring.unfeature(sql, "fair", None)
    assert shown(0) == shown(24) == []
