"""The title as it was drawn when the game last closed, to show while the game loads.

It holds quads and their pictures, so showing it needs no content, fonts or numpy.
"""

import json
import os
import zlib
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from game.ui.kit.box import Box
from game.ui.kit.quads import ATLAS_SIZE, Quads, Region

FILE, FORMAT = "title.cache", 1
MOST_BYTES = 5 * ATLAS_SIZE * ATLAS_SIZE
"""Unpacked: a full atlas, and room for the quads."""
_DAMAGE = OSError, EOFError, BadZipFile, zlib.error, RuntimeError, LookupError, ValueError


class CachedButton(NamedTuple):
    name: str
    box: Box
    frame: Quads
    """The whole title, while this button has the focus."""


class CachedTitle(NamedTuple):
    pictures: list[tuple[Region, bytes]]
    buttons: list[CachedButton]
    """The first has the focus at first."""
    steering: dict[int, tuple[int, int]]
    """The direction of each key that moves the focus, by its symbol."""


def write_title(path: Path, title: CachedTitle) -> None:
    index = {
        "format": FORMAT,
        "pictures": [region for region, _ in title.pictures],
        "buttons": [(button.name, button.box) for button in title.buttons],
        "steering": list(title.steering.items()),
    }
    unfinished = path.with_suffix(f".{os.getpid()}")  # Two copies of the game may close at once.
    with ZipFile(unfinished, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("index.json", json.dumps(index))
        archive.writestr("pixels", b"".join(pixels for _, pixels in title.pictures))
        for number, button in enumerate(title.buttons):
            archive.writestr(f"{number}.quads", button.frame.quads)
            archive.writestr(f"{number}.offsets", button.frame.offsets)
    unfinished.replace(path)


def read_title(path: Path) -> CachedTitle | None:
    """Returns None if the file is missing, damaged, too large or of another format."""
    try:
        with ZipFile(path) as archive:
            if sum(one.file_size for one in archive.infolist()) > MOST_BYTES:
                return None
            return _unpacked(archive)
    except _DAMAGE:
        return None


def _unpacked(archive: ZipFile) -> CachedTitle | None:
    index, read = json.loads(archive.read("index.json")), archive.read
    if index["format"] != FORMAT:
        return None
    with archive.open("pixels") as pixels:
        pictures = [((x, y, w, h), pixels.read(w * h * 4)) for x, y, w, h in index["pictures"]]
    buttons = [
        CachedButton(name, Box(*box), Quads(read(f"{number}.quads"), read(f"{number}.offsets")))
        for number, (name, box) in enumerate(index["buttons"])
    ]
    return CachedTitle(pictures, buttons, {key: (x, y) for key, (x, y) in index["steering"]})
