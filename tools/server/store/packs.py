"""Reads and removes published packs. A version is on offer while it has a row in `pack_files`."""

import json
import unicodedata
from contextlib import suppress
from typing import Any

from packaging.version import InvalidVersion, Version

from game.online.api.packs import MAX_VERSIONS, PAGE_LENGTH, PackFacts, PublishedPack
from tools.server.store.database import SqlConnection

_ON_OFFER = """
    FROM pack_versions JOIN packs ON packs.id = pack JOIN players ON players.id = author
    WHERE number IN (SELECT version FROM pack_files)
"""
_COLUMNS = "facts, players.id, players.name, published"
_IS_NEWEST = "number = (SELECT max(number) FROM pack_versions AS same WHERE same.pack = packs.id)"
_IS_FEATURED = """EXISTS (
    SELECT 1 FROM featured WHERE featured.pack = packs.id AND event = '' AND coalesce(until > ?, 1)
)"""
_HAS_EVERY_WORD = "NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(words, value))"


def searchable(text: str) -> str:
    """The text in the form in which it is searched: letter case and width make no difference."""
    return unicodedata.normalize("NFKC", text).casefold()


def search(
    sql: SqlConnection, words: str, offset: int, now: float
) -> tuple[list[PublishedPack], int]:
    """One page of the packs that have all the words, and how many there are on all pages."""
    wanted = json.dumps(searchable(words).split())
    matching = f"{_ON_OFFER} AND {_IS_NEWEST} AND {_HAS_EVERY_WORD}"
    rows = sql.rows(
        f"SELECT {_COLUMNS}, {_IS_FEATURED} AS is_featured {matching}"
        " ORDER BY is_featured DESC, number DESC LIMIT ? OFFSET ?",
        *(now, wanted, PAGE_LENGTH, offset),
    )
    total = sql.value(f"SELECT count(*) {matching}", wanted)
    return [_published(*row) for row in rows], total


def versions_of(sql: SqlConnection, pack_id: str) -> list[PublishedPack]:
    """The newest first."""
    query = f"SELECT {_COLUMNS} {_ON_OFFER} AND pack = ? ORDER BY number DESC LIMIT ?"
    return [_published(*row) for row in sql.rows(query, pack_id, MAX_VERSIONS)]


def find_version(
    sql: SqlConnection, pack_id: str, version: str | None = None
) -> PublishedPack | None:
    """That version, however it is spelled, or else the newest."""
    with suppress(InvalidVersion):
        for pack in versions_of(sql, pack_id):
            if version is None or Version(pack.version) == Version(version):
                return pack
    return None


def zip_of(sql: SqlConnection, pack: PackFacts) -> bytes:
    return bytes(_file(sql, pack, "zip"))


def picture_of(sql: SqlConnection, pack: PublishedPack) -> bytes | None:
    picture: bytes | None = _file(sql, pack, "picture")
    return picture


def withdraw_pack(sql: SqlConnection, pack_id: str) -> bool:
    """Deletes the files of every version. Returns False if there were none."""
    sql.change("DELETE FROM featured WHERE pack = ?", pack_id)
    versions = "SELECT number FROM pack_versions WHERE pack = ?"
    return sql.change(f"DELETE FROM pack_files WHERE version IN ({versions})", pack_id) > 0


def remove_pack(sql: SqlConnection, pack_id: str) -> bool:
    """Withdraws a pack, and lets nobody publish its id again. Returns False if there is none."""
    withdraw_pack(sql, pack_id)
    return (
        sql.change("UPDATE packs SET author = NULL WHERE id = ? AND author NOT NULL", pack_id) > 0
    )


def remove_packs_of(sql: SqlConnection, player: str) -> list[str]:
    """Removes every pack of this author, and returns their ids."""
    rows = sql.rows("SELECT id FROM packs WHERE author = ? ORDER BY id", player)
    return [pack_id for (pack_id,) in rows if remove_pack(sql, pack_id)]


def _file(sql: SqlConnection, pack: PackFacts, column: str) -> Any:
    return sql.value(
        f"SELECT {column} FROM pack_versions JOIN pack_files ON pack_files.version = number"
        " WHERE pack = ? AND pack_versions.version = ?",
        *(pack.id, pack.version),
    )


def _published(
    facts: str, author: str, name: str, published: float, featured: bool = False
) -> PublishedPack:
    about = {"author": {"id": author, "name": name}, "published": published, "featured": featured}
    return PublishedPack.model_validate(json.loads(facts) | about)
