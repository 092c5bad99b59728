"""Small packs, and a way to put one on a server without the worker's check."""

import time
from contextlib import closing

from data.loading.pack_zips import zip_pack
from data.loading.packs import read_pack
from tools.server.packs import checking, publishing
from tools.server.store.database import Database

HERO = '[hero.scout]\nextends = "warrior"\nname = "Scout"\nhealth = {health}\n'


def write_pack(folder, pack_id, version="1.0", toml="", **manifest):
    path = folder / f"{pack_id}-{version}"
    path.mkdir(parents=True, exist_ok=True)
    fields = {"id": pack_id, "name": pack_id.title(), "version": version, "format": 1} | manifest
    lines = (f"{key} = {value!r}" for key, value in fields.items())
    (path / "pack.toml").write_text("\n".join(lines), "utf-8")
    (path / "content.toml").write_text(toml, "utf-8")
    return path


def zipped(path):
    return zip_pack(read_pack(path).files)


def put_on_server(db_path, author, path, events=None):
    (upload := path.with_name("upload.zip")).write_bytes(zipped(path))
    checked = checking.CheckedPack(checking.repack(upload), None, events or {}, [])
    with closing(Database(db_path)) as database, database.write() as sql:
        publishing._store(sql, author, checked, upload.read_bytes(), time.time())
    return checked.facts
