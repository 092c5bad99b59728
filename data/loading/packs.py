"""Reads packs into raw tables, and puts them in load order."""

import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from io import BytesIO, TextIOWrapper
from pathlib import Path
from typing import Any

import tomli

from data.forms import nearest
from data.loading.faults import ContentError, Fault, Node, Report, Steps, TomlFile, refusal
from data.loading.files import MANIFEST, PackFiles, Stamp, is_toml, read_files, stamp
from data.loading.validation import validated
from data.schema.manifest import BASE, Manifest, split_requirement

BASE_PACK = Path(__file__).parent.parent / "packs" / BASE
DEEPEST_NESTING = 16
LONGEST_LIST = 1000
MOST_VALUES = 500_000
MOST_PACKS = 100


@dataclass(frozen=True, eq=False)
class Pack:
    path: Path
    manifest: Manifest
    written: Node
    """The manifest as it was written, to place faults."""
    files: PackFiles
    documents: tuple[Node, ...]
    """Every other TOML file that could be read."""
    faults: tuple[Fault, ...]
    """Why the rest could not."""
    meanings: dict[Steps, Node] = field(default_factory=dict)
    """The base's faultless entries with their ids looked up, which no other pack can change."""

    @property
    def id(self) -> str:
        return self.manifest.id

    @property
    def needs(self) -> list[str]:
        return [split_requirement(text)[0] for text in self.manifest.requires]


def read_packs(paths: Sequence[Path], report: Report, base: Path = BASE_PACK) -> list[Pack]:
    """The base, then each other pack once. One with no sound manifest is only reported."""
    packs = [_base_pack(base, stamp([base]))]
    others = {Path(path).resolve(): Path(path) for path in paths}
    others.pop(BASE_PACK.resolve(), None)
    for path in others.values():
        try:
            packs.append(read_pack(path))
        except ContentError as error:
            report.add(error.faults)
    return packs


@lru_cache(maxsize=2)
def _base_pack(path: Path, _: Stamp) -> Pack:
    """Read again only when it changes, since every reload of a pack starts from it."""
    return read_pack(path)


def read_pack(path: Path) -> Pack:
    files = read_files(path)
    reader = _Reader(files)
    written = reader.document(MANIFEST)
    manifest, misfits = validated(Manifest, written)
    if manifest is None:
        raise ContentError(*(node.fault(message) for _, node, message in misfits))
    documents: list[Node] = []
    faults: list[Fault] = []
    for name in filter(is_toml, files.data):
        if name != MANIFEST and reader.values <= MOST_VALUES:
            try:
                documents.append(reader.document(name, manifest.id))
            except ContentError as error:
                faults += error.faults
    return Pack(Path(path).resolve(), manifest, written, files, tuple(documents), tuple(faults))


@dataclass
class _Reader:
    files: PackFiles
    values: int = 0

    def document(self, name: str, pack: str = "") -> Node:
        label = str(self.files.root / name)
        try:
            text = TextIOWrapper(BytesIO(self.files.data[name]), "utf-8-sig").read()
            file = TomlFile(label, unicodedata.normalize("NFC", text), pack)
            table = tomli.loads(file.text)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise refusal(label, "is not UTF-8. Save it with that encoding", line) from None
        except tomli.TOMLDecodeError as error:
            # Naming the character shows up curly quotes and spaces that only look like spaces.
            found = unicodedata.name(error.doc[error.pos : error.pos + 1] or "\n", "line's end")
            message = (
                f"is not valid TOML: {error.msg}, at the {found.lower()} in column {error.colno}"
            )
            raise refusal(label, message, error.lineno) from None
        except RecursionError:
            raise refusal(label, f"nests deeper than the limit of {DEEPEST_NESTING}", 1) from None
        except ValueError:
            raise refusal(label, "holds a number that is far too long", 1) from None
        return self._node(table, file, ())

    def _node(self, value: Any, file: TomlFile, path: Steps) -> Node:
        self.values += 1
        if isinstance(value, dict | list):
            if len(path) > DEEPEST_NESTING:
                raise refusal(file.label, f"nests deeper than the limit of {DEEPEST_NESTING}", 1)
            if self.values > MOST_VALUES:
                raise refusal(file.label, f"takes the pack past its limit of {MOST_VALUES} values")
        if isinstance(value, dict):
            value = {key: self._node(item, file, (*path, key)) for key, item in value.items()}
        elif isinstance(value, list):
            if len(value) > LONGEST_LIST:
                message = f"is longer than the limit of {LONGEST_LIST} items"
                raise ContentError(Node(None, file, path).fault(message))
            value = [self._node(item, file, (*path, index)) for index, item in enumerate(value)]
        return Node(value, file, path)


def in_load_order(packs: Sequence[Pack], disabled: Collection[str], report: Report) -> list[Pack]:
    """The base, then dependency order, then by id."""
    if len(packs) > MOST_PACKS + 1:
        raise refusal(packs[-1].files.root, f"at most {MOST_PACKS} packs can be loaded together")
    by_id: dict[str, Pack] = {}
    for pack in packs:
        if (first := by_id.setdefault(pack.id, pack)) is not pack:
            message = f'{first.files.root} is already "{pack.id}". Give one of them another id'
            report.fail(pack.written.table["id"], message)
    for pack in by_id.values():
        _check_requirements(pack, by_id, disabled, report)

    needs = {name: [n for n in pack.needs if n in by_id] for name, pack in by_id.items()}
    sorter = TopologicalSorter(needs)
    try:
        sorter.prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = f"packs require each other in a circle: {' -> '.join(cycle)}. Break one link"
        report.fail(by_id[cycle[0]].written.table["requires"], message)
    ordered: list[Pack] = []
    ready: list[tuple[bool, str]] = []
    while sorter.is_active():
        for name in sorter.get_ready():
            heappush(ready, (name != BASE, name))
        ordered.append(by_id[heappop(ready)[1]])
        sorter.done(ordered[-1].id)
    return ordered


def _check_requirements(
    pack: Pack, by_id: dict[str, Pack], disabled: Collection[str], report: Report
) -> None:
    for index, text in enumerate(pack.manifest.requires):
        name, versions = split_requirement(text)
        if name in by_id:
            if (found := by_id[name].manifest.version) in versions:
                continue
            trouble = f"but {name} is version {found}. Update one of them"
        elif name in disabled:
            trouble = f"which is disabled. Run `lanternhold pack enable {name}`"
        else:
            trouble = f"which is missing. Install or add it. {nearest(name, by_id, listing=False)}"
        node = pack.written.table["requires"].value[index]
        report.fail(node, f"{pack.id} requires {name}{versions}, {trouble}".strip())
