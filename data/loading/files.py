"""The files of a pack, read alike from a folder or a zip."""

import os
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from lzma import LZMAError
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from data.forms import nearest
from data.loading.faults import ContentError, refusal

MANIFEST = "pack.toml"
MOST_FILES = 2000
MEGABYTE = 1 << 20
LARGEST_TOML = 1 * MEGABYTE
LARGEST_FILE = 16 * MEGABYTE
LARGEST_PACK = 64 * MEGABYTE

_UTF8_NAME = 0x800

Stamp = tuple[tuple[str, int, int], ...]


@dataclass(frozen=True)
class PackFiles:
    root: Path
    """The folder, or the zip, with any wrapper folder after it."""
    data: dict[str, bytes]
    """Each file's bytes, by its path from `pack.toml`, in order."""

    def asset(self, written: str) -> bytes:
        """The file that a pack names. Letter case counts, even where the system ignores it."""
        if _leaves(written):
            raise ValueError(f'"{written}" leaves the pack. Give a path from {MANIFEST} down')
        name = _tidy(written.strip())
        if name in self.data:
            return self.data[name]
        for actual in self.data:
            if actual.casefold() == name.casefold():
                raise ValueError(f'"{written}" has the wrong letter case. Write "{actual}"')
        others = (other for other in self.data if not is_toml(other))
        raise ValueError(f'the pack has no file "{written}". {nearest(name, others)}')


def is_toml(name: str) -> bool:
    return name.lower().endswith(".toml")


def read_files(path: Path) -> PackFiles:
    path = _pack_path(path)
    try:
        data = dict(_from_folder(path) if path.is_dir() else _from_zip(path))
    except FileNotFoundError as error:
        raise refusal(error.filename, "there is no such file or folder") from None
    except OSError as error:
        raise refusal(error.filename or path, f"cannot be read: {error.strerror}") from None
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError) as error:
        raise refusal(path, f"is not a pack folder or a readable zip ({error})") from None

    manifests = [PurePosixPath(name) for name in data if name.lower().split("/")[-1] == MANIFEST]
    if not manifests:
        raise refusal(path, f"has no {MANIFEST}. `lanternhold pack new` writes one")
    if len(manifests) > 1:
        found = ", ".join(sorted(map(str, manifests))[:5])
        raise refusal(path, f"holds several packs ({found}). Give each by itself")
    wrapper = manifests[0].parent
    inside = {
        str(PurePosixPath(name).relative_to(wrapper)): data[name]
        for name in sorted(data)
        if PurePosixPath(name).is_relative_to(wrapper)
    }
    inside[MANIFEST] = inside.pop(manifests[0].name)
    return PackFiles(path / wrapper, inside)


def stamp(packs: Iterable[Path]) -> Stamp:
    """A cheap value that changes when any file of these packs is saved, added or deleted."""
    marks = []
    for pack in map(_pack_path, packs):
        with suppress(OSError, ContentError):
            for file in _walk(pack) if pack.is_dir() else [pack]:
                status = file.stat()
                marks.append((str(file), status.st_mtime_ns, status.st_size))
    return tuple(sorted(marks))


def _pack_path(path: Path) -> Path:
    return path.parent if path.name.lower() == MANIFEST else path


def _walk(folder: Path) -> Iterator[Path]:
    seen = 0
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if not _ignored(name)]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        files = [Path(parent, name) for name in names + links if not _ignored(name)]
        seen += len(folders) + len(files)
        _check_count(folder, seen)
        yield from files


def _raise(error: OSError) -> None:
    raise error


def _from_folder(folder: Path) -> Iterator[tuple[str, bytes]]:
    files = {_tidy(file.relative_to(folder).as_posix()): file for file in _walk(folder)}
    for file in files.values():
        if file.is_symlink() and not file.resolve().is_relative_to(folder.resolve()):
            raise refusal(file, "is a link that leaves the pack. Copy the file in")
    files = {name: file for name, file in files.items() if file.is_file()}
    _check_sizes(folder, [(name, file.stat().st_size) for name, file in files.items()])
    return ((name, file.read_bytes()) for name, file in files.items())


def _from_zip(path: Path) -> Iterator[tuple[str, bytes]]:
    _check_sizes(path, [], packed=path.stat().st_size)
    with ZipFile(path) as archive:
        members = {}
        for member in archive.infolist():
            name = _member_name(member)
            if _leaves(name):
                raise refusal(path, f'its file "{name}" leaves the pack')
            if not name.endswith("/") and not any(map(_ignored, _tidy(name).split("/"))):
                members[_tidy(name)] = member
                _check_count(path, len(members))
        _check_sizes(path, [(name, member.file_size) for name, member in members.items()])
        for name, member in members.items():
            with archive.open(member) as stream:
                yield name, stream.read(member.file_size + 1)


def _member_name(member: ZipInfo) -> str:
    """Finder and Info-ZIP write UTF-8 names without saying so."""
    name = member.filename.replace("\\", "/")
    return name if member.flag_bits & _UTF8_NAME else name.encode("cp437").decode(errors="replace")


def _check_count(pack: Path, count: int) -> None:
    if count > MOST_FILES:
        raise refusal(pack, f"has more than {MOST_FILES} files, the most that a pack may")


def _check_sizes(pack: Path, sizes: list[tuple[str, int]], packed: int = 0) -> None:
    for name, size in sizes:
        if size > (limit := LARGEST_TOML if is_toml(name) else LARGEST_FILE):
            raise refusal(pack / name, f"is larger than the limit of {limit // MEGABYTE} MB")
    if max(packed, sum(size for _, size in sizes)) > LARGEST_PACK:
        raise refusal(pack, f"is larger than the limit of {LARGEST_PACK // MEGABYTE} MB")


def _ignored(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _leaves(name: str) -> bool:
    path = PureWindowsPath(name.strip())
    return bool(path.anchor) or ".." in path.parts


def _tidy(name: str) -> str:
    return str(PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/")))
