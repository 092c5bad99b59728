"""Writes a pack's files as a zip, and says which files may be published."""

import os
from collections.abc import Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from data.loading.diagnostics import ContentError, content_error
from data.loading.files import PackFiles

PUBLISHED_SUFFIXES = (".toml", ".png", ".json", ".wav", ".ogg", ".flac", ".mp3", ".txt", ".md")
_NOTICES = ("authors", "changelog", "copying", "credits", "licence", "license", "readme")


def may_be_published(name: str) -> bool:
    """Whether the file is content, art, sound or a notice. Code is none of these."""
    path = PurePosixPath(name.lower())
    return path.suffix in PUBLISHED_SUFFIXES or path.name in _NOTICES


def zip_pack(files: PackFiles, published_only: bool = False) -> bytes:
    """The same files always give the same bytes. Raises `ContentError` for an unreadable name."""
    kept = {
        name: data
        for name, data in files.data.items()
        if (may_be_published(name) if published_only else not name.lower().endswith(".zip"))
    }
    try:
        return _zip(kept)
    except UnicodeEncodeError:
        raise ContentError(*files.warnings) from None


def write_whole(path: Path, data: bytes) -> None:
    """A failure or a kill leaves the old file as it was. Raises `ContentError`."""
    partial_file = path.with_name(f".{path.name}.part")
    try:
        with partial_file.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial_file.replace(path)
    except OSError as error:
        raise content_error(path, f"cannot be written: {error.strerror}") from None
    finally:
        with suppress(OSError):
            partial_file.unlink()


def _zip(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, data in files.items():
            member = ZipInfo(name)
            member.create_system = 3  # Unix, so that every system writes the same bytes.
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, ZIP_DEFLATED)
    return buffer.getvalue()
