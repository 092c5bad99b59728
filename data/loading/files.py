"""Reads the files of a pack from a folder or a zip, within the limits of size."""

import os
import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from lzma import LZMAError
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from data.loading.diagnostics import ContentError, Diagnostic, content_error
from data.suggestions import suggest

MANIFEST = "pack.toml"
MAX_FILES = 2000
MEGABYTE = 1 << 20
MAX_TOML_BYTES = 1 * MEGABYTE
MAX_FILE_BYTES = 16 * MEGABYTE
MAX_PACK_BYTES = 64 * MEGABYTE

_UTF8_NAME_FLAG = 0x800
_UNREADABLE_NAME = (
    "has a name that is not UTF-8, in an unknown encoding. Rename it in a-z and 0-9, or zip the"
    " pack's folder with `lanternhold pack build`"
)
_SAVED_AS_TEXT = "is not read, since its name ends in .txt. Rename it to end in .toml"

ChangeStamp = tuple[tuple[str, int, int], ...]


@dataclass(frozen=True)
class PackFiles:
    root: Path
    """The folder, or the zip, with any wrapper folder after it."""
    data: dict[str, bytes]
    """Each file's bytes, by its path from `pack.toml`, in order."""
    warnings: tuple[Diagnostic, ...] = ()
    """Files whose names are unreadable, end in `.toml.txt`, or are another file's too."""

    def asset(self, written: str) -> bytes:
        """The file that a pack names. Letter case counts, even where the system ignores it."""
        if _escapes_pack(written):
            raise ValueError(f'"{written}" leaves the pack. Give a path from {MANIFEST} down')
        name = _normalise_name(written.strip())
        if name in self.data:
            return self.data[name]
        for actual in self.data:
            if actual.casefold() == name.casefold():
                raise ValueError(f'"{written}" has the wrong letter case. Write "{actual}"')
        if any(map(_is_unreadable, self.data)):
            raise ValueError(f'the pack has no file "{written}". Some file {_UNREADABLE_NAME}')
        others = (other for other in self.data if not is_toml(other))
        raise ValueError(f'the pack has no file "{written}". {suggest(name, others)}')


def is_toml(name: str) -> bool:
    return name.lower().endswith(".toml")


def read_files(path: Path) -> PackFiles:
    path = _pack_path(path)
    try:
        data, repeats = _read_folder(path) if path.is_dir() else _read_zip(path)
    except FileNotFoundError as error:
        raise content_error(error.filename, "there is no such file or folder") from None
    except OSError as error:
        raise content_error(error.filename or path, f"cannot be read: {error.strerror}") from None
    except (BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError) as error:
        cause = ". Give the folder that it is in" if is_toml(path.name) else f" ({error})"
        raise content_error(path, f"is not a pack folder or a readable zip{cause}") from None

    manifests = [PurePosixPath(name) for name in data if name.lower().split("/")[-1] == MANIFEST]
    if not manifests:
        if misnamed := [name for name in data if name.lower().endswith(f"{MANIFEST}.txt")]:
            raise content_error(path / misnamed[0], _SAVED_AS_TEXT)
        raise content_error(path, f"has no {MANIFEST}. `lanternhold pack new` writes one")
    if len(manifests) > 1:
        found = ", ".join(sorted(map(str, manifests))[:5])
        raise content_error(path, f"holds several packs ({found}). Give each by itself")
    wrapper = manifests[0].parent
    inside = {
        str(PurePosixPath(name).relative_to(wrapper)): data[name]
        for name in sorted(data)
        if PurePosixPath(name).is_relative_to(wrapper)
    }
    inside[MANIFEST] = inside.pop(manifests[0].name)
    return PackFiles(path / wrapper, inside, tuple(_name_warnings(path, data, repeats)))


def _name_warnings(pack: Path, names: Iterable[str], repeats: Counter[str]) -> Iterator[Diagnostic]:
    for name in names:
        lost = f"{repeats[name]} files read as this name, and only the last is loaded"
        if _is_unreadable(name):
            start = f"{lost}. Each" if repeats[name] > 1 else "this file"
            yield Diagnostic(str(pack / name), None, f"{start} {_UNREADABLE_NAME}")
        elif repeats[name] > 1:
            yield Diagnostic(str(pack / name), None, f"{lost}. Rename the others")
        elif name.lower().endswith(".toml.txt"):
            yield Diagnostic(str(pack / name), None, _SAVED_AS_TEXT)


def _is_unreadable(name: str) -> bool:
    """A byte that is not UTF-8 becomes U+FFFD in a zip's name, and a surrogate in a folder's."""
    return bool(re.search(r"[\ufffd\udc80-\udcff]", name))


def change_stamp(packs: Iterable[Path]) -> ChangeStamp:
    """A cheap value that changes when any file of these packs is saved, added or deleted."""
    markers = []
    for pack in map(_pack_path, packs):
        with suppress(OSError, ContentError):
            for file in _list_files(pack) if pack.is_dir() else [pack]:
                status = file.stat()
                markers.append((str(file), status.st_mtime_ns, status.st_size))
    return tuple(sorted(markers))


def _pack_path(path: Path) -> Path:
    return path.parent if path.name.lower() == MANIFEST else path


def _list_files(folder: Path) -> Iterator[Path]:
    seen = 0
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if not _is_ignored(name)]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        files = [Path(parent, name) for name in names + links if not _is_ignored(name)]
        seen += len(folders) + len(files)
        _check_count(folder, seen)
        yield from files


def _raise(error: OSError) -> None:
    raise error


def _read_folder(folder: Path) -> tuple[dict[str, bytes], Counter[str]]:
    """Each file's bytes by its name, and how many files have each name."""
    named = [
        (_normalise_name(file.relative_to(folder).as_posix()), file) for file in _list_files(folder)
    ]
    files = dict(named)
    for file in files.values():
        if file.is_symlink() and not file.resolve().is_relative_to(folder.resolve()):
            raise content_error(file, "is a link that leaves the pack. Copy the file in")
    files = {name: file for name, file in files.items() if file.is_file()}
    _check_sizes(folder, [(name, file.stat().st_size) for name, file in files.items()])
    return {name: file.read_bytes() for name, file in files.items()}, Counter(n for n, _ in named)


def _read_zip(path: Path) -> tuple[dict[str, bytes], Counter[str]]:
    """As `_read_folder`."""
    _check_sizes(path, [], packed=path.stat().st_size)
    with ZipFile(path) as archive:
        members, repeats, data = {}, Counter[str](), {}
        for member in archive.infolist():
            name = _member_name(member)
            if _escapes_pack(name):
                raise content_error(path, f'its file "{name}" leaves the pack')
            if not name.endswith("/") and not any(
                map(_is_ignored, _normalise_name(name).split("/"))
            ):
                members[_normalise_name(name)] = member
                repeats[_normalise_name(name)] += 1
                _check_count(path, len(members))
        _check_sizes(path, [(name, member.file_size) for name, member in members.items()])
        for name, member in members.items():
            with archive.open(member) as stream:
                data[name] = stream.read(member.file_size + 1)
    return data, repeats


def _member_name(member: ZipInfo) -> str:
    """Finder and Info-ZIP write UTF-8 names without saying so."""
    name = member.filename.replace("\\", "/")
    if member.flag_bits & _UTF8_NAME_FLAG:
        return name
    try:
        return name.encode("cp437").decode(errors="replace")
    except UnicodeEncodeError:
        return name  # `zipfile` found the Unicode name that some archivers add to a member.


def _check_count(pack: Path, count: int) -> None:
    if count > MAX_FILES:
        raise content_error(pack, f"has more than {MAX_FILES} files, the most that a pack may")


def _check_sizes(pack: Path, sizes: list[tuple[str, int]], packed: int = 0) -> None:
    for name, size in sizes:
        if size > (limit := MAX_TOML_BYTES if is_toml(name) else MAX_FILE_BYTES):
            raise content_error(pack / name, f"is larger than the limit of {limit // MEGABYTE} MB")
    if max(packed, sum(size for _, size in sizes)) > MAX_PACK_BYTES:
        raise content_error(pack, f"is larger than the limit of {MAX_PACK_BYTES // MEGABYTE} MB")


def _is_ignored(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _escapes_pack(name: str) -> bool:
    path = PureWindowsPath(name.strip())
    return bool(path.anchor) or ".." in path.parts


def _normalise_name(name: str) -> str:
    return str(PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/")))
