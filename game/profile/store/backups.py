"""Backs the profile up, and restores it from that backup."""

import shutil
import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from game.profile.store.tables import DamagedFileError, NewerFileError, ProfileTables

_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
"""`SQLITE_ERROR` is raised for a missing table or column."""
_STALE_SECONDS = 3600


def backup_path(path: Path) -> Path:
    return path.with_suffix(".backup")


def is_damage(error: Exception) -> bool:
    """Whether the error means a damaged file, and not a full or read-only disk."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedFileError | UnicodeDecodeError) or code in _DAMAGE_CODES


def is_missing(path: Path) -> bool:
    """Whether the file is gone or empty though it has a backup. SQLite would take it for new."""
    return backup_path(path).exists() and not (path.exists() and path.stat().st_size)


def back_up(path: Path) -> bool:
    """Replaces the backup with a verified copy. Returns False only if the file is damaged."""
    temporary = _temporary_path(path)
    try:
        _delete_stale_copies(path)
        with closing(sqlite3.connect(path)) as file, closing(sqlite3.connect(temporary)) as copy:
            ProfileTables(file).version()
            file.backup(copy)
            ProfileTables(copy).verify()
        temporary.replace(backup_path(path))
    except (sqlite3.Error, OSError, UnicodeDecodeError, DamagedFileError, NewerFileError) as error:
        return not is_damage(error)
    finally:
        with suppress(OSError):
            temporary.unlink()
    return True


def restore(path: Path) -> tuple[Path, bool]:
    """Moves the damaged file aside, and puts the backup in its place if that is intact. Returns the
    damaged file's new path, and whether the backup was used."""
    aside, backup = _move_aside(path), backup_path(path)
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    if not backup.exists():
        return aside, False
    if not _is_intact(backup):
        _move_aside(backup)
        return aside, False
    shutil.copyfile(backup, _temporary_path(path)).replace(path)
    return aside, True


def _is_intact(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as file:
            ProfileTables(file).verify()
    except (sqlite3.DatabaseError, UnicodeDecodeError, DamagedFileError):
        return False
    return True


def _move_aside(path: Path) -> Path:
    names = (Path(f"{path}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    return path.rename(aside) if path.exists() else path


def _temporary_path(path: Path) -> Path:
    return path.with_suffix(f".draft-{uuid4().hex}")


def _delete_stale_copies(path: Path) -> None:
    """Deletes the temporary files left by a game that was killed during a backup."""
    for temporary in path.parent.glob(f"{path.stem}.draft-*"):
        if temporary.stat().st_mtime < time.time() - _STALE_SECONDS:
            temporary.unlink()
