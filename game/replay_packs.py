"""Finds the packs that a replay was played with, among those that are installed or were once."""

from contextlib import suppress
from itertools import islice, product
from pathlib import Path

from data.content import Content
from data.loading import ContentError, load_content
from data.loading.installed import read_installed_packs
from data.loading.kept_packs import kept_versions
from data.loading.load_order import MAX_PACKS
from data.loading.packs import Pack, read_pack
from game.replay import Replay

MAX_TRIES = 4
"""Two zips may have one id and version, and each try loads them all."""


def content_of_replay(replay: Replay) -> Content | None:
    """The content that it plays on, with the settings that it had, or None if a pack is gone."""
    if len(replay.pack_versions) > MAX_PACKS:
        return None
    installed = read_installed_packs()
    choices = [_paths_of(*pack, installed) for pack in replay.pack_versions.items()]
    for paths in islice(product(*choices), MAX_TRIES):
        with suppress(ContentError):
            if not replay.incompatibility(content := load_content(paths, replay.pack_settings)):
                return content
    return None


def _paths_of(pack_id: str, version: str, installed: list[Pack]) -> list[Path]:
    packs = list(installed)
    for path in kept_versions(pack_id):
        with suppress(ContentError):
            packs.append(read_pack(path))
    return [pack.path for pack in packs if (pack.id, pack.manifest.version) == (pack_id, version)]
