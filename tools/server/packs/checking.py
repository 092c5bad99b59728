"""Checks an uploaded pack. It runs in a worker, since the zip is a stranger's."""

import hashlib
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from data.descriptions import describe
from data.loading import ContentError, Diagnostic, LoadResult, load
from data.loading.pack_zips import PUBLISHED_SUFFIXES, may_be_published, zip_pack
from data.loading.packs import Pack, read_pack
from data.png_files import read_png
from data.schema.progress.calendar import Dated
from game.online import ApiError
from game.online.api.packs import PICTURE_SIDE, PackFacts
from game.online.text import as_one_line
from tools.packs.settings import check_extremes

MAX_LISTED = 20
"""Faults in one refusal, and warnings and events of one pack."""
_LINE_LENGTH = 400


class CheckedPack(NamedTuple):
    facts: PackFacts
    picture: bytes | None
    events: dict[str, Dated]
    warnings: list[str]


def repack(upload: Path) -> PackFacts:
    """Writes the upload again from the files that the game reads, so that nothing else in it is
    ever served. Returns what its manifest says. Raises `ApiError`."""
    with _refusing_faults(upload):
        pack = read_pack(upload)
        if others := [name for name in pack.files.data if not may_be_published(name)]:
            reason = f"a pack holds no code, and only {', '.join(PUBLISHED_SUFFIXES)} files."
            raise ApiError("bad_pack", f"{reason} Take out: {_line(', '.join(others[:5]))}")
        upload.write_bytes(zipped := zip_pack(pack.files))
    manifest = pack.manifest
    return PackFacts(
        id=manifest.id,
        version=manifest.version,
        name=_line(manifest.name) or manifest.id,
        description=_line(manifest.description),
        credits=_line(", ".join(manifest.authors)),
        licence=_line(manifest.licence),
        homepage=_line(manifest.homepage),
        requires=manifest.requires,
        has_picture=manifest.picture is not None,
        size=len(zipped),
        sha256=hashlib.sha256(zipped).hexdigest(),
    )


def check(upload: Path, facts: PackFacts, required: Sequence[Path]) -> CheckedPack:
    """Loads a repacked upload as `pack check` does. Raises `ApiError`."""
    with _refusing_faults(upload):
        loaded, pack = load([*required, upload]), read_pack(upload)
        check_extremes([*required, upload])
    own = [key.partition(".") for key, packs in loaded.authors.items() if packs[0] == pack.id]
    changes = sum(pack.id in packs[1:] for packs in loaded.authors.values())
    changes += list(loaded.removed_by.values()).count(pack.id)
    counts = {"adds": dict(Counter(kind for kind, _, _ in own)), "changes": changes}
    events = [name for kind, _, name in own if kind == "event"][:MAX_LISTED]
    warnings = [one for one in loaded.warnings if Path(one.file).is_relative_to(upload)]
    return CheckedPack(
        facts.model_copy(update=counts),
        _small_picture(pack),
        {name: _dates_and_text(loaded, name) for name in events},
        _lines(warnings, upload),
    )


def _dates_and_text(loaded: LoadResult, name: str) -> Dated:
    event = loaded.content.event[name]
    dates = event.model_dump(include={"starts", "days", "yearly", "every"})
    text = _line("".join(span.text for span in describe(loaded.content, event)))
    return Dated(name=_line(event.name) or "?", description=text, **dates)


def _small_picture(pack: Pack) -> bytes | None:
    if not pack.manifest.picture:
        return None
    image = Image.fromarray(read_png(pack.manifest.picture))
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()


@contextmanager
def _refusing_faults(upload: Path) -> Iterator[None]:
    try:
        yield
    except ContentError as error:
        more = len(error.faults) - MAX_LISTED
        lines = _lines(error.faults, upload) + ([f"and {more} more"] if more > 0 else [])
        raise ApiError("bad_pack", "\n".join(lines)) from None


def _lines(faults: Sequence[Diagnostic], upload: Path) -> list[str]:
    """Each names its file from the pack's top, and nothing of the server's own folders."""
    hidden = (upload, upload.parent, Path(__file__).parents[3] / "data/packs")
    lines = []
    for text in map(str, faults[:MAX_LISTED]):
        for folder in hidden:
            text = text.replace(f"{folder}{os.sep}", "").replace(f"{folder}/", "")
        lines.append(_line(text))
    return lines


def _line(text: str) -> str:
    return as_one_line(text)[:_LINE_LENGTH]
