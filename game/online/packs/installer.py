"""Installs and updates a server's packs, with those that they require.

Everything is downloaded, checked and loaded before the packs folder is touched.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from packaging.version import Version

from data.loading import ContentError, load
from data.loading.installed import enable, load_installed, read_installed_packs
from data.loading.installing import install_zips
from data.loading.kept_packs import keep, kept_path
from data.loading.pack_zips import may_be_published
from data.loading.packs import Pack, read_pack
from data.loading.stored_settings import read_settings
from data.schema.manifest import BASE, split_requirement
from game.online.api.packs import PublishedPack
from game.online.errors import ApiError, ErrorCause
from game.online.packs.repository import DownloadProgress, PackRepository
from game.online.packs.requirements import Versioned, choose_versions
from game.online.packs.sources import remember_source, source_of, zip_hash

_one_change_at_a_time = Lock()


class _Present(NamedTuple):
    """An installed pack, as one of the versions to choose from."""

    id: str
    version: str
    requires: tuple[str, ...]


def install_pack(
    address: str, requirement: str, progress: DownloadProgress | None = None
) -> list[PublishedPack]:
    """Installs and enables the newest version that fits, given `frostbite` or `frostbite<2`.
    Returns what was downloaded."""
    try:
        pack_id, allowed = split_requirement(requirement)
    except ValueError:
        raise ApiError("missing", f'"{requirement[:60]}" is not the id of a pack') from None
    server = PackRepository(address, progress=progress)
    if not (choices := [one for one in server.versions(pack_id) if one.version in allowed]):
        raise ApiError("missing", f'{address} has no pack "{pack_id}{allowed}"')
    return _install_one_of(server, choices, switch_on=True)


def update_pack(
    address: str, pack_id: str, progress: DownloadProgress | None = None
) -> list[PublishedPack]:
    """Moves an installed pack to the newest version that fits, and leaves it on or off. Returns
    what was downloaded. The cause is `missing` if it is not this server's pack."""
    server = PackRepository(address, progress=progress)
    pack = next((pack for pack in read_installed_packs() if pack.id == pack_id), None)
    if not pack or (newer := _newer_versions(server, pack)) is None:
        raise ApiError("missing", f"{pack_id} is not from {address}, or is no longer there")
    return _install_one_of(server, newer, switch_on=False) if newer else []


def fetch_pack(address: str, pack_id: str, version: str | None = None) -> list[Path]:
    """The zips of a pack and of those that it requires, for `load_content`. None is installed,
    and none that is kept from before is downloaded again."""
    server = PackRepository(address)
    if not (choices := [one for one in server.versions(pack_id) if version in (None, one.version)]):
        raise ApiError("missing", f'{address} has no pack "{pack_id}" {version or ""}'.strip())
    paths = []
    with _failing_as("packs_folder"):
        for pack in choose_versions(choices, server.versions):
            if zip_hash(path := kept_path(pack.id, pack.sha256)) != pack.sha256:
                keep(pack.id, server.download(pack))
            paths.append(path)
    return paths


def _newer_versions(server: PackRepository, pack: Pack) -> list[PublishedPack] | None:
    """None unless the server's pack of this id is the one that is installed."""
    versions, own = server.versions(pack.id), zip_hash(pack.path)
    is_same = source_of(pack.path) == server.address or any(one.sha256 == own for one in versions)
    if not (versions and is_same):
        return None
    return [one for one in versions if Version(one.version) > Version(pack.manifest.version)]


def _install_one_of(
    server: PackRepository, choices: Sequence[PublishedPack], switch_on: bool
) -> list[PublishedPack]:
    with _one_change_at_a_time, _failing_as("packs_folder"), TemporaryDirectory() as folder:
        states = {row.id: row.state for row in load_installed().packs if row.version}
        present, wanted = {pack.id: pack for pack in read_installed_packs()}, choices[0].id
        on = {name for name, state in states.items() if state == "enabled"}
        if switch_on or states.get(wanted) == "skipped":
            on.add(wanted)
        new = [
            pack
            for pack in _choose(server, choices, present, on)
            if not (pack.id in present and zip_hash(present[pack.id].path) == pack.sha256)
        ]
        packs = present | {pack.id: _downloaded(server, pack, Path(folder)) for pack in new}
        on = _with_requirements(on, packs)
        _check_loads([packs[name].path for name in sorted(on)], Path(folder))
        if server.progress:
            server.progress.stop_if_cancelled()
        hashes = [pack.sha256 for pack in new]
        install_zips(
            {pack.id: packs[pack.id].path.read_bytes() for pack in new},
            once_written=partial(remember_source, server.address, hashes),
        )
        enable(*(name for name in on if states.get(name) != "enabled"))
        return new


def _choose(
    server: PackRepository, choices: Sequence[PublishedPack], present: dict[str, Pack], on: set[str]
) -> list[PublishedPack]:
    """One of the choices, and whatever else must be installed or updated so that it and the packs
    that are on have what they require. An installed version stays if it can."""
    wanted = choices[0].id

    def versions_of(name: str) -> Sequence[Versioned]:
        if name == wanted:
            return choices
        if not (pack := present.get(name)):
            return server.versions(name)
        installed = _Present(name, pack.manifest.version, pack.manifest.requires)
        return [installed, *(_newer_versions(server, pack) or ())]

    dependents = [name for name in sorted(on - {wanted}) if {*present[name].required_ids} - {BASE}]
    everything: list[Versioned] = [_Present("", "", (wanted, *dependents))]
    chosen = choose_versions(everything, versions_of)
    return [pack for pack in chosen if isinstance(pack, PublishedPack)]


def _downloaded(server: PackRepository, listed: PublishedPack, folder: Path) -> Pack:
    (path := folder / f"{listed.id}.zip").write_bytes(server.download(listed))
    with _failing_as("download"):
        pack = read_pack(path)
    as_listed = (pack.id, pack.manifest.version) == (listed.id, listed.version)
    if not (as_listed and all(map(may_be_published, pack.files.data))):
        raise ApiError("download", f"the download of {listed.id} is not the pack that was listed")
    return pack


def _with_requirements(names: Iterable[str], packs: dict[str, Pack]) -> set[str]:
    found, waiting = set[str](), list(names)
    while waiting:
        if (name := waiting.pop()) in packs and name not in found:
            found.add(name)
            waiting += packs[name].required_ids
    return found


def _check_loads(paths: list[Path], downloads: Path) -> None:
    try:
        load(paths, read_settings())
    except ContentError as error:
        reason = str(error).replace(f"{downloads.resolve()}{os.sep}", "")
        raise ApiError("clash", reason) from None


@contextmanager
def _failing_as(cause: ErrorCause) -> Iterator[None]:
    try:
        yield
    except (ContentError, OSError) as error:
        raise ApiError(cause, str(error)) from None
