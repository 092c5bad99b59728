"""Puts zips into the player's packs folder, and takes them out. A zip that goes is kept aside."""

from collections.abc import Callable, Mapping
from pathlib import Path

from data.loading.diagnostics import content_error
from data.loading.installed import (
    disable,
    installed_pack,
    installed_rows,
    packs_folder,
    read_installed_packs,
)
from data.loading.kept_packs import keep
from data.loading.pack_zips import write_whole


def install_zips(zips: Mapping[str, bytes], once_written: Callable[[], None] | None = None) -> None:
    """Installs each by its pack's id, in this order, and enables none. Raises `ContentError`.

    All are written before any replaces another, so a full disk changes no pack. `once_written`
    is called between the two."""
    targets = {pack_id: _target(pack_id) for pack_id in zips}
    staged = {pack_id: packs_folder() / f".{pack_id}.new" for pack_id in zips}
    packs_folder().mkdir(parents=True, exist_ok=True)
    try:
        for pack_id, target in targets.items():
            write_whole(staged[pack_id], zips[pack_id])
            if target.exists() and (old := target.read_bytes()) != zips[pack_id]:
                keep(pack_id, old)
        if once_written:
            once_written()
        for pack_id, target in targets.items():
            staged[pack_id].replace(target)
    finally:
        for path in staged.values():
            path.unlink(missing_ok=True)


def dependents_of(pack_id: str) -> list[str]:
    """The names of the installed packs that require it."""
    return [pack.manifest.name for pack in read_installed_packs() if pack_id in pack.required_ids]


def remove(pack_id: str) -> None:
    """Removes an installed zip that no other pack requires. Raises `ContentError`."""
    pack = installed_pack(pack_id)
    if pack.path.is_dir():
        raise content_error(pack.path, "is a folder, and may hold someone's work. Move it away")
    if dependents := dependents_of(pack.id):
        raise content_error(pack.id, f"is required by {', '.join(dependents)}. Remove that first")
    if pack.version:
        keep(pack.id, pack.path.read_bytes())
    disable(pack.id)
    pack.path.unlink()


def _target(pack_id: str) -> Path:
    """A zip of the same id is replaced. A folder may hold someone's work, so it stays."""
    if old := next((row.path for row in installed_rows() if row.id == pack_id), None):
        if old.is_dir():
            raise content_error(old, f'"{pack_id}" is installed as this folder. Move it away first')
        return old
    if (target := packs_folder() / f"{pack_id}.zip").exists():
        raise content_error(target, "holds another pack. Rename it first")
    return target
