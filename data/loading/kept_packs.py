"""The zips of packs that are not installed, kept so that replays which used them still play."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from data.loading.files import MEGABYTE
from data.loading.installed import packs_folder
from data.loading.pack_zips import write_whole

MAX_KEPT_BYTES = 256 * MEGABYTE


def kept_folder() -> Path:
    return packs_folder() / ".kept"


def kept_path(pack_id: str, sha256: str) -> Path:
    return kept_folder() / f"{pack_id}.{sha256[:32]}.zip"


def keep(pack_id: str, zipped: bytes) -> Path:
    """Stores a zip. Past the limit, those that were stored longest ago are deleted."""
    path = kept_path(pack_id, hashlib.sha256(zipped).hexdigest())
    kept_folder().mkdir(parents=True, exist_ok=True)
    write_whole(path, zipped)
    total = len(zipped)
    for other in kept_versions("*"):
        if other != path and (total := total + other.stat().st_size) > MAX_KEPT_BYTES:
            with suppress(OSError):
                other.unlink()
    return path


def kept_versions(pack_id: str) -> list[Path]:
    """The last to be stored comes first."""
    return sorted(kept_folder().glob(f"{pack_id}.*.zip"), key=os.path.getmtime, reverse=True)
