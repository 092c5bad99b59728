"""Loads pack folders and zips into `Content`, or reports every fault in them.

A fault stops a pack from loading, and a warning does not. `assembly.py` shows the steps in order.
"""

from collections.abc import Sequence
from pathlib import Path, PurePath

from data.content import Content
from data.loading.assembly import LoadResult, assemble
from data.loading.base_cache import cached
from data.loading.diagnostics import ContentError, Diagnostic, DiagnosticLog
from data.loading.files import change_stamp
from data.loading.packs import BASE_PACK, read_packs
from data.releases import RULES_VERSION, archive_of
from data.schema.pack_settings import SettingValues

__all__ = [
    "BASE_PACK",
    "ContentError",
    "Diagnostic",
    "LoadResult",
    "change_stamp",
    "load",
    "load_content",
    "load_release",
]


def load_content(packs: Sequence[Path] = (), settings: SettingValues | None = None) -> Content:
    """The base with these packs over it. A setting that is not given has its default.

    Raises `ContentError`."""
    if isinstance(packs, str | PurePath):
        raise TypeError(f"packs is a list of paths: write [{str(packs)!r}]")
    return _load_over(BASE_PACK, packs, settings)


def load(packs: Sequence[Path] = (), settings: SettingValues | None = None) -> LoadResult:
    """As `load_content`, with the warnings and which pack changed each entry."""
    log = DiagnosticLog()
    return assemble(read_packs(packs, log), log, settings=settings)


def load_release(
    rules: int, packs: Sequence[Path] = (), settings: SettingValues | None = None
) -> Content:
    """As `load_content`, over the base pack of the release that has these rules."""
    base = BASE_PACK if rules == RULES_VERSION else archive_of(rules)
    return _load_over(base, packs, settings).model_copy(update={"rules_version": rules})


def _load_over(base: Path, packs: Sequence[Path], settings: SettingValues | None) -> Content:
    def load_afresh() -> Content:
        log = DiagnosticLog()
        return assemble(read_packs(packs, log, base), log, settings=settings).content

    return load_afresh() if packs else cached(base, load_afresh)
