"""Keeps the loaded base pack on disk, since loading it takes longer than the rest of a launch.

The file lies with the game's bytecode, and like bytecode it is made again when a source's size or
time changes. Any fault in reading or writing it only means that the pack is loaded afresh.
"""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from uuid import uuid4

import pydantic

from data.content import Content
from data.loading.snapshots import from_snapshot, to_snapshot

_DATA = Path(__file__).parent.parent
FOLDER = Path(cache_from_source(__file__)).parent
_CHECKSUM_BYTES = hashlib.sha256().digest_size


def cached(base: Path, load: Callable[[], Content]) -> Content:
    """The content of this base pack by itself. `load` is called if it is not cached."""
    file = FOLDER / f"{base.stem}.{sys.implementation.cache_tag}.content"
    stamp = _CODE_STAMP + _stamp(base)  # Taken first, in case a file is saved during the load.
    if content := _read(file, stamp):
        return content
    content = load()
    _write(file, stamp, content)
    return content


def _read(file: Path, stamp: bytes) -> Content | None:
    with suppress(OSError, ValueError), file.open("rb") as stream:
        checksum, snapshot = stream.read(_CHECKSUM_BYTES), stream.read()
        if checksum == _checksum(stamp, snapshot):
            return from_snapshot(snapshot)
    return None


def _write(file: Path, stamp: bytes, content: Content) -> None:
    """It appears whole or not at all, however many games write it at once."""
    partial_file = file.with_name(f"{file.name}.{uuid4().hex}")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with partial_file.open("xb") as stream:
            snapshot = to_snapshot(content)
            stream.write(_checksum(stamp, snapshot) + snapshot)
        partial_file.replace(file)
    except OSError:
        with suppress(OSError):
            partial_file.unlink()


def _checksum(stamp: bytes, snapshot: bytes) -> bytes:
    """It fails for a file that is stale, and for one that is damaged."""
    checksum = hashlib.sha256(stamp)
    checksum.update(snapshot)
    return checksum.digest()


def _stamp(path: Path, leaving_out: tuple[str, ...] = ()) -> bytes:
    """Changes when a file in the folder, or the file itself, is saved, added or deleted."""
    try:
        files = sorted(_statuses(path, leaving_out)) if path.is_dir() else [_status(path)]
    except OSError:
        return uuid4().bytes
    return repr(files).encode()


def _statuses(folder: Path | str, leaving_out: tuple[str, ...]) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                yield _status(entry)
            elif entry.name not in leaving_out:
                yield from _statuses(entry.path, leaving_out)


def _status(file: Path | os.DirEntry[str]) -> tuple[str, int, int]:
    status = file.stat()
    return os.fspath(file), status.st_mtime_ns, status.st_size


def _code_stamp() -> bytes:
    """Covers the schema and the loader, which a frozen game holds in its program."""
    code = Path(sys.executable) if getattr(sys, "frozen", False) else _DATA
    return pydantic.VERSION.encode() + _stamp(code, leaving_out=("packs", "__pycache__"))


# Taken once, so that it describes the code that is running and not what was saved since.
_CODE_STAMP = _code_stamp()
