"""Remembers which server each zip came from. A zip is known by its hash, so one that the player
replaced by hand is from none."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from data.loading.installed import packs_folder
from data.loading.pack_zips import write_whole


class _Sources(BaseModel):
    format: Literal[1] = 1
    servers: dict[str, str] = {}
    """The address of each SHA-256."""


def zip_hash(path: Path) -> str:
    """Empty for a folder."""
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def source_of(path: Path) -> str | None:
    return _read().servers.get(zip_hash(path))


def remember_source(address: str, hashes: list[str]) -> None:
    sources = _Sources(servers=_read().servers | dict.fromkeys(hashes, address))
    packs_folder().mkdir(parents=True, exist_ok=True)
    write_whole(_file(), sources.model_dump_json().encode())


def _read() -> _Sources:
    """A lost or damaged file costs only that `pack update` needs `--server` once."""
    try:
        return _Sources.model_validate_json(_file().read_text("utf-8-sig"))
    except (OSError, ValueError):
        return _Sources()


def _file() -> Path:
    return packs_folder() / ".sources.json"
