"""Decides whether a player may publish a pack, has a worker check it, and stores it."""

import json
import operator
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import BoundedSemaphore, Lock
from typing import Any, TypeVar

from packaging.version import Version

from data.loading.files import MEGABYTE
from data.schema.manifest import BASE, split_requirement
from game.online import ApiError
from game.online.api.packs import MAX_VERSIONS, PackFacts, PublishedPack, PublishReport
from game.online.packs.requirements import choose_versions
from tools.server.context import ServerContext
from tools.server.packs import checking
from tools.server.store import packs
from tools.server.store.database import SqlConnection
from tools.server.worker_process import (
    OverLimitError,
    WorkerDiedError,
    WorkerProcess,
    WorkerUnavailableError,
)

T = TypeVar("T")

MAX_WAITING = 4
RETRY_SECONDS = 30
_places, _one_at_a_time = BoundedSemaphore(MAX_WAITING), Lock()
_STORED_BYTES = """
    SELECT total(size), total(size * (author IS ?)) FROM pack_versions JOIN packs ON id = pack
    WHERE number IN (SELECT version FROM pack_files)
"""
_REQUIRED_BY_OTHERS = """
    SELECT pack, value FROM pack_versions AS this, json_each(facts, '$.requires')
    WHERE number IN (SELECT version FROM pack_files)
    AND number = (SELECT max(number) FROM pack_versions WHERE pack = this.pack)
"""


def publish(server: ServerContext, player: str, upload: bytes) -> PublishReport:
    """Blocks while the pack is checked. Raises `ApiError`, and then stores nothing."""
    with _place_in_queue(), TemporaryDirectory() as folder, _checker(server) as in_worker:
        path = Path(folder, "the upload").resolve()
        path.write_bytes(upload)
        facts = in_worker(partial(checking.repack, path))
        with server.db.read() as sql:
            if same := _check_may_publish(server, sql, player, facts):
                return PublishReport(pack=same, is_new=False, warnings=[])
            required = _write_required(sql, facts, path.parent)
        checked = in_worker(partial(checking.check, path, facts, required))
        with server.db.write() as sql:
            # The host may have removed the pack or its author meanwhile.
            if not _check_may_publish(server, sql, player, facts):
                _store(sql, player, checked, path.read_bytes(), server.clock())
            stored = packs.versions_of(sql, facts.id)[0]
    return PublishReport(pack=stored, is_new=True, warnings=checked.warnings)


def unpublish(sql: SqlConnection, player: str, pack_id: str) -> None:
    """Takes every version off the server. The id stays the author's. Raises `ApiError`."""
    if not (newest := packs.find_version(sql, pack_id)):
        raise ApiError("missing", "there is no such pack")
    if newest.author.id != player:
        raise ApiError("forbidden", f'only its author can take "{pack_id}" down')
    for other, requirement in sql.rows(_REQUIRED_BY_OTHERS):
        if split_requirement(requirement)[0] == pack_id:
            raise ApiError("requirement", f'"{other}" requires "{pack_id}", so it must stay')
    packs.withdraw_pack(sql, pack_id)


@contextmanager
def _place_in_queue() -> Iterator[None]:
    """Waits for the packs before it. Raises `ApiError` if too many are waiting."""
    if not _places.acquire(blocking=False):
        raise ApiError("busy", "other packs are waiting to be checked", RETRY_SECONDS)
    try:
        with _one_at_a_time:
            yield
    finally:
        _places.release()


@contextmanager
def _checker(server: ServerContext) -> Iterator[Callable[[Callable[[], Any]], Any]]:
    """Gives a function that calls another in a worker of this pack's own."""
    seconds, megabytes = server.limits.pack_seconds, server.limits.worker_megabytes

    def in_worker(work: Callable[[], T]) -> T:
        try:
            outcome: T | ApiError = worker.call(work)
        except OverLimitError as error:
            limit = f"{seconds} s" if error.limit == "time" else f"{megabytes} MB of memory"
            raise ApiError("bad_pack", f"this pack takes over {limit} to check") from None
        except WorkerDiedError:
            raise ApiError("bad_pack", "this pack cannot be checked: it ends the worker") from None
        except WorkerUnavailableError as error:
            raise ApiError("busy", str(error), RETRY_SECONDS) from None
        if isinstance(outcome, ApiError):
            raise outcome
        return outcome

    with closing(
        WorkerProcess[Callable[[], Any], Any](operator.call, seconds, megabytes)
    ) as worker:
        yield in_worker


def _check_may_publish(
    server: ServerContext, sql: SqlConnection, player: str, facts: PackFacts
) -> PublishedPack | None:
    """Raises `ApiError` unless the player may. Returns the version if it is there already."""
    if not sql.row("SELECT 1 FROM players WHERE id = ?", player):
        raise ApiError("token", "this server no longer knows that token")
    owner = sql.row("SELECT author FROM packs WHERE id = ?", facts.id)
    if facts.id == BASE or (owner and owner[0] != player):
        whose = "was removed by the host" if owner == (None,) else "is another author's"
        raise ApiError("forbidden", f'"{facts.id}" {whose}. Give your pack another id')
    same = packs.find_version(sql, facts.id, facts.version)
    if same and same.sha256 == facts.sha256:
        return same
    rows = sql.rows("SELECT version FROM pack_versions WHERE pack = ? ORDER BY number", facts.id)
    if rows and Version(facts.version) <= Version(newest := rows[-1][0]):
        reason = (
            f"{facts.id} {newest} has been published, and a published version never changes."
            " Write a higher version in pack.toml"
        )
        raise ApiError("version", reason)
    _check_has_room(server, sql, player, facts, is_first=not owner)
    return None


def _check_has_room(
    server: ServerContext, sql: SqlConnection, player: str, facts: PackFacts, is_first: bool
) -> None:
    limits, (stored, own) = server.limits, sql.row(_STORED_BYTES, player)
    owned = sql.value("SELECT count(*) FROM packs WHERE author = ?", player)
    if is_first and owned >= limits.packs_per_player:
        raise ApiError("full", f"a player may publish {limits.packs_per_player} packs")
    if len(packs.versions_of(sql, facts.id)) >= MAX_VERSIONS:
        raise ApiError("full", f"a pack may have {MAX_VERSIONS} versions. Unpublish it first")
    if own + facts.size > limits.pack_megabytes_per_player * MEGABYTE:
        raise ApiError("full", f"a player's packs may take {limits.pack_megabytes_per_player} MB")
    if stored + facts.size > limits.pack_megabytes * MEGABYTE:
        raise ApiError("full", "the server has no room for more packs")


def _write_required(sql: SqlConnection, facts: PackFacts, folder: Path) -> list[Path]:
    """Writes out the packs that a player would get with this one."""
    paths = []
    choices: list[PackFacts] = [facts]
    for required in choose_versions(choices, partial(packs.versions_of, sql))[:-1]:
        paths.append(folder / f"{required.id}.zip")
        paths[-1].write_bytes(packs.zip_of(sql, required))
    return paths


def _store(
    sql: SqlConnection, player: str, checked: checking.CheckedPack, zipped: bytes, now: float
) -> None:
    facts = checked.facts
    words = packs.searchable(f"{facts.id} {facts.name} {facts.description} {facts.credits}")
    events = {name: event.model_dump(exclude_unset=True) for name, event in checked.events.items()}
    sql.change("INSERT OR IGNORE INTO packs VALUES (?, ?)", facts.id, player)
    sql.change(
        "INSERT INTO pack_versions (pack, version, published, size, words, facts, events)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(facts.id, facts.version, now, facts.size, words),
        *(facts.model_dump_json(), json.dumps(events)),
    )
    sql.change("INSERT INTO pack_files VALUES (last_insert_rowid(), ?, ?)", checked.picture, zipped)
