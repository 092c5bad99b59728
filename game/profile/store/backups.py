"""The last good copy of the file, and putting it back."""

import os
import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from game.profile.store.tables import Damaged, Newer, Tables

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def backup_of(path: Path) -> Path:
    return path.with_suffix(".backup")


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, Damaged | zlib.error) or code in _DAMAGE


def is_lost(path: Path) -> bool:
    """SQLite takes an emptied file for a new one."""
    return backup_of(path).exists() and not (path.exists() and path.stat().st_size)


def back_up(path: Path) -> bool:
    """Replaces the backup with a copy that is proved sound. False if the file is damaged."""
    draft = _draft(path)
    try:
        with closing(sqlite3.connect(path)) as file, closing(sqlite3.connect(draft)) as copy:
            Tables(file).version()
            file.backup(copy)
            if copy.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                return False
            Tables(copy).state()
        draft.replace(backup_of(path))
    except (sqlite3.Error, OSError, Damaged, Newer) as error:
        return not is_damage(error)
    finally:
        with suppress(OSError):
            draft.unlink()
    return True


def restore(path: Path) -> tuple[Path, bool]:
    """Moves the file aside. Gives its new name, and whether there was a sound backup to put in."""
    aside, backup = _set_aside(path), backup_of(path)
    with suppress(FileNotFoundError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    if not backup.exists():
        return aside, False
    if not _is_sound(backup):
        _set_aside(backup)
        return aside, False
    shutil.copyfile(backup, _draft(path)).replace(path)
    return aside, True


def _is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as file:
            Tables(file).state()
            return bool(file.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except (sqlite3.DatabaseError, Damaged):
        return False


def _set_aside(path: Path) -> Path:
    names = (Path(f"{path}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    return path.rename(aside) if path.exists() else path


def _draft(path: Path) -> Path:
    return path.with_suffix(f".draft-{os.getpid()}")
