import os
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest

from data.content import Content
from data.loading import base_cache, load, load_content
from data.loading.base_cache import cached
from data.loading.snapshots import from_snapshot, to_snapshot
from data.schema.fields import Model


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(base_cache, "FOLDER", tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture
def pack(tmp_path, folder):
    (tmp_path / "base/heroes").mkdir(parents=True)
    (tmp_path / "base/heroes/mage.toml").write_text("speed = 1")
    return tmp_path / "base"


@pytest.fixture
def loader(content):
    """Loads a small part of the content, and counts its calls."""
    empty = {kind: {} for kind, field in Content.model_fields.items() if field.is_required()}
    return Mock(return_value=Content.model_construct(**empty | {"hero": content.hero}))


def exactly(value):
    """All that `==` overlooks: types, order, and which fields were written."""
    if isinstance(value, Model):
        fields = {name: getattr(value, name) for name in type(value).model_fields}
        return type(value), exactly(fields), exactly(value.model_extra), value.model_fields_set
    if isinstance(value, dict):
        return [(key, exactly(item)) for key, item in value.items()]
    return tuple(map(exactly, value)) if isinstance(value, tuple) else (type(value), value)


def test_the_cached_base_pack_is_exactly_what_its_toml_gives():
    fresh = load()

    assert exactly(from_snapshot(to_snapshot(fresh.content))) == exactly(fresh.content)
    assert load_content() == fresh.content
    assert not fresh.warnings  # The cache would lose them.


def test_a_pack_is_loaded_once(pack, loader):
    assert cached(pack, loader) == cached(pack, loader) == loader.return_value
    assert loader.call_count == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text("speed = 10"),
        lambda file: os.utime(file, (1000, 1000)),
        lambda file: file.with_name("new.toml").touch(),
        lambda file: file.rename(file.with_name("other.toml")),
        Path.unlink,
    ],
)
def test_a_change_to_the_pack_loads_it_again(pack, loader, change):
    cached(pack, loader)

    change(pack / "heroes/mage.toml")
    cached(pack, loader)
    cached(pack, loader)

    assert loader.call_count == 2


def test_a_file_saved_during_the_load_is_not_missed(pack, loader):
    def load_while_saving():
        (pack / "heroes/mage.toml").write_text("speed = 10")
        return loader()

    cached(pack, load_while_saving)
    cached(pack, loader)

    assert loader.call_count == 2


def test_a_change_to_the_schema_loads_it_again(pack, loader, tmp_path, monkeypatch):
    (tmp_path / "data/schema").mkdir(parents=True)
    monkeypatch.setattr(base_cache, "_DATA", tmp_path / "data")

    for source in ("old", "old", "newer"):
        (tmp_path / "data/schema/cards.py").write_text(source)
        os.utime(tmp_path / "data/schema/cards.py", (1000, 1000))
        monkeypatch.setattr(base_cache, "_CODE_STAMP", base_cache._code_stamp())
        cached(pack, loader)

    assert loader.call_count == 2


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-1], lambda data: data.replace(b"mage", b"page")],
)
def test_a_damaged_cache_is_made_again(pack, loader, folder, damage):
    cached(pack, loader)
    [file] = folder.iterdir()

    file.write_bytes(damage(file.read_bytes()))

    assert cached(pack, loader) == cached(pack, loader) == loader.return_value
    assert loader.call_count == 2


def test_a_cache_that_cannot_be_written_is_done_without(pack, loader, folder):
    folder.write_text("not a folder")

    assert cached(pack, loader) == loader.return_value


def test_games_that_start_together_leave_one_whole_file(pack, loader, folder):
    with ThreadPoolExecutor(4) as pool:
        loaded = list(pool.map(lambda _: cached(pack, loader), range(8)))

    assert loaded == [loader.return_value] * 8
    assert len(list(folder.iterdir())) == 1
    assert cached(pack, Mock(side_effect=AssertionError)) == loader.return_value


@pytest.mark.parametrize(
    ("module", "name"),
    [
        ("os", "mkdir"),
        ("data.loading.base_cache", "os.mkdir"),
        ("data.loading.base_cache", "Path"),
        ("data.loading", "load_content"),
    ],
)
def test_a_snapshot_may_name_nothing_but_the_schema(tmp_path, monkeypatch, module, name):
    monkeypatch.chdir(tmp_path)
    call = f"c{module}\n{name}\n(Vmade\ntR.".encode()

    with pytest.raises(ValueError, match="not part of the schema"):
        from_snapshot(call)

    assert not (tmp_path / "made").exists()


def test_a_snapshot_must_hold_content():
    with pytest.raises(ValueError, match="not a snapshot"):
        from_snapshot(pickle.dumps({"hero": {}}))
