"""Turns pack folders and zips into `Content`, or says all that is wrong with them."""

from collections.abc import Sequence
from pathlib import Path

from data.content import Content
from data.loading.assembly import Loaded, assemble
from data.loading.faults import ContentError, Fault, Report
from data.loading.files import stamp
from data.loading.packs import BASE_PACK, read_packs
from data.releases import RULES_VERSION, archive_of

__all__ = [
    "BASE_PACK",
    "ContentError",
    "Fault",
    "Loaded",
    "load",
    "load_content",
    "load_release",
    "stamp",
]


def load_content(packs: Sequence[Path] = ()) -> Content:
    """The base with these packs over it. Raises `ContentError`."""
    return load(packs).content


def load(packs: Sequence[Path] = ()) -> Loaded:
    """As `load_content`, with the warnings and who wrote what."""
    report = Report()
    return assemble(read_packs(packs, report), report)


def load_release(rules: int, packs: Sequence[Path] = ()) -> Content:
    """As `load_content`, over the base pack of the release that has these rules."""
    report, base = Report(), BASE_PACK if rules == RULES_VERSION else archive_of(rules)
    content = assemble(read_packs(packs, report, base), report).content
    return content.model_copy(update={"rules_version": rules})
