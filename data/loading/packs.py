"""Parses a pack's TOML files into raw tables."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

import tomli

from data.loading.diagnostics import ContentError, Diagnostic, DiagnosticLog, content_error
from data.loading.files import MANIFEST, ChangeStamp, PackFiles, change_stamp, is_toml, read_files
from data.loading.nodes import TomlFile, TomlNode
from data.loading.toml_errors import explain_toml_error
from data.loading.toml_lines import KeyPath
from data.loading.validation import validate
from data.schema.manifest import BASE, Manifest, split_requirement

BASE_PACK = Path(__file__).parent.parent / "packs" / BASE
MAX_NESTING = 16
MAX_LIST_ITEMS = 1000
MAX_VALUES = 500_000


@dataclass(frozen=True, eq=False)
class Pack:
    path: Path
    manifest: Manifest
    manifest_node: TomlNode
    """The manifest's raw table, which gives the line of a fault in it."""
    files: PackFiles
    documents: tuple[TomlNode, ...]
    """Every other TOML file that could be read."""
    faults: tuple[Diagnostic, ...]
    """The faults of the files that could not be read."""
    resolved_entries: dict[KeyPath, TomlNode] = field(default_factory=dict)
    """A cache, for the base only: its entries with their references resolved."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def required_ids(self) -> list[str]:
        return [split_requirement(text)[0] for text in self.manifest.requires]

    @property
    def optional_ids(self) -> list[str]:
        return [split_requirement(text)[0] for text in self.manifest.optional]


def read_packs(paths: Sequence[Path], log: DiagnosticLog, base: Path = BASE_PACK) -> list[Pack]:
    """The base, then each other pack once. One with a bad manifest is reported and left out."""
    packs = [_read_base_pack(base, change_stamp([base]))]
    others = {Path(path).resolve(): Path(path) for path in paths}
    others.pop(BASE_PACK.resolve(), None)
    for path in others.values():
        try:
            packs.append(read_pack(path))
        except ContentError as error:
            log.add(error.faults)
    return packs


@lru_cache(maxsize=2)
def _read_base_pack(path: Path, _: ChangeStamp) -> Pack:
    """Read again only when it changes, since every reload of a pack starts from it."""
    return read_pack(path)


def read_pack(path: Path) -> Pack:
    files = read_files(path)
    reader = _TomlReader(files)
    manifest_node = reader.parse(MANIFEST)
    manifest, mismatches = validate(Manifest, _with_picture(manifest_node, files))
    if manifest is None:
        raise ContentError(*(Diagnostic.at(node, message) for _, node, message in mismatches))
    documents: list[TomlNode] = []
    faults: list[Diagnostic] = []
    for name in filter(is_toml, files.data):
        if name != MANIFEST and reader.values <= MAX_VALUES:
            try:
                documents.append(reader.parse(name, manifest.id))
            except ContentError as error:
                faults += error.faults
    return Pack(
        Path(path).resolve(), manifest, manifest_node, files, tuple(documents), tuple(faults)
    )


def _with_picture(manifest: TomlNode, files: PackFiles) -> TomlNode:
    """The manifest with the picture's bytes in place of its path."""
    if not (node := manifest.table.get("picture")) or not isinstance(node.value, str):
        return manifest
    try:
        picture = node.with_value(files.asset(node.value))
    except ValueError as error:
        raise ContentError(Diagnostic.at(node, str(error))) from None
    return manifest.with_value(manifest.table | {"picture": picture})


@dataclass
class _TomlReader:
    files: PackFiles
    values: int = 0

    def parse(self, name: str, pack: str = "") -> TomlNode:
        label = str(self.files.root / name)
        try:
            text = TextIOWrapper(BytesIO(self.files.data[name]), "utf-8-sig").read()
            file = TomlFile(label, unicodedata.normalize("NFC", text), pack)
            table = tomli.loads(file.text)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise content_error(label, "is not UTF-8. Save it with that encoding", line) from None
        except tomli.TOMLDecodeError as error:
            raise content_error(label, explain_toml_error(error), error.lineno) from None
        except RecursionError:
            raise content_error(label, f"nests deeper than the limit of {MAX_NESTING}", 1) from None
        except ValueError:
            raise content_error(label, "holds a number that is far too long", 1) from None
        return self._to_node(table, file, ())

    def _to_node(self, value: Any, file: TomlFile, path: KeyPath) -> TomlNode:
        self.values += 1
        if isinstance(value, dict | list):
            if len(path) > MAX_NESTING:
                raise content_error(file.label, f"nests deeper than the limit of {MAX_NESTING}", 1)
            if self.values > MAX_VALUES:
                raise content_error(
                    file.label, f"takes the pack past its limit of {MAX_VALUES} values"
                )
        if isinstance(value, dict):
            value = {key: self._to_node(item, file, (*path, key)) for key, item in value.items()}
        elif isinstance(value, list):
            if len(value) > MAX_LIST_ITEMS:
                message = f"is longer than the limit of {MAX_LIST_ITEMS} items"
                raise ContentError(Diagnostic.at(TomlNode(None, file, path), message))
            value = [self._to_node(item, file, (*path, index)) for index, item in enumerate(value)]
        return TomlNode(value, file, path)
