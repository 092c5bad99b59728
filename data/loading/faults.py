"""What is wrong with a pack, and where its author wrote it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import toml_rs
import tomli

MOST_FAULTS = 100

Steps = tuple[str | int, ...]
Finding = tuple[Steps, str]
"""The path to a value in the merged tables, and what is wrong with it."""


@dataclass(frozen=True)
class Fault:
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        text = f"{self.file}:{self.line}" if self.line else self.file
        # A pack's own words reach the terminal, where control characters would act.
        return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", f"{text}: {self.message}")


class ContentError(Exception):
    """Packs that cannot be loaded. The message names each fault."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def refusal(file: object, message: str, line: int | None = None) -> ContentError:
    return ContentError(Fault(str(file), line, message))


@dataclass(eq=False)
class TomlFile:
    """One file of a pack. Its lines are worked out only when there is a fault to place."""

    label: str
    text: str
    pack: str = ""

    def line(self, path: Steps) -> int:
        prefixes = (path[:length] for length in range(len(path), 0, -1))
        return next((self._lines[steps] for steps in prefixes if steps in self._lines), 1)

    @cached_property
    def _lines(self) -> dict[Steps, int]:
        lines: dict[Steps, int] = {}
        with suppress(toml_rs.TOMLDecodeError):
            _note_keys(toml_rs.load_with_metadata(self.text).meta["nodes"], (), lines)
        # toml-rs places keys, but not the headers of tables.
        for number, line in enumerate(self.text.split("\n"), 1):
            if re.match(r"\s*\[[^\[]", line):
                with suppress(ValueError, RecursionError):
                    lines[_only_path(tomli.loads(line.strip()))] = number
        for path, number in sorted(lines.items(), key=lambda item: item[1]):
            for length in range(1, len(path)):
                lines.setdefault(path[:length], number)
        return lines


def _note_keys(meta: Any, path: Steps, lines: dict[Steps, int]) -> None:
    if isinstance(meta, dict) and isinstance(meta.get("value_raw", meta.get("key_raw")), str):
        line = meta.get("key_line") or meta.get("value_line", 1)
        lines[path] = line if isinstance(line, int) else line[0]
        meta = meta.get("value")
    if isinstance(meta, dict | list):
        for step, inner in meta.items() if isinstance(meta, dict) else enumerate(meta):
            _note_keys(inner, (*path, step), lines)


def _only_path(table: dict[str, Any]) -> Steps:
    return next(((key, *_only_path(inner)) for key, inner in table.items()), ())


@dataclass(slots=True, eq=False)
class Node:
    """A value that remembers where it was written, however it is merged afterwards.

    A table holds a dict of nodes, and a list a list of them. None is changed once made.
    """

    value: Any
    file: TomlFile
    path: Steps

    def holding(self, value: Any) -> "Node":
        return Node(value, self.file, self.path)

    @property
    def table(self) -> dict[str, "Node"]:
        return self.value if isinstance(self.value, dict) else {}

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return tuple([node.plain() for node in self.value])
        return self.value

    @property
    def where(self) -> str:
        return f"{self.file.label}:{self.file.line(self.path)}"

    def fault(self, message: str) -> Fault:
        subject = ".".join(str(step)[:60] for step in self.path)
        text = f"{subject}: {message}" if subject else message
        return Fault(self.file.label, self.file.line(self.path), text)


@dataclass
class Report:
    """Gathers faults, so that all of them are shown at once."""

    faults: dict[Fault, None] = field(default_factory=dict)
    warnings: dict[Fault, None] = field(default_factory=dict)
    told: int = 0
    """Counts every fault and warning, repeats included."""
    _failed: set[tuple[TomlFile, Steps]] = field(default_factory=set)

    def has_failed(self, node: Node) -> bool:
        """Whether this value already has a fault, which any further one would only follow from."""
        return (node.file, node.path) in self._failed

    def fail_value(self, node: Node, message: str) -> None:
        """As `fail`, for a value that could not be read, and so will not fit the schema either."""
        self._failed.add((node.file, node.path))
        self.fail(node, message)

    def fail(self, node: Node, message: str) -> None:
        self.add([node.fault(message)])

    def warn(self, node: Node, message: str) -> None:
        self.add_warnings([node.fault(message)])

    def add_warnings(self, warnings: Iterable[Fault]) -> None:
        for warning in warnings:
            self.told += 1
            if len(self.warnings) < MOST_FAULTS:
                self.warnings[warning] = None

    def add(self, faults: Iterable[Fault]) -> None:
        for fault in faults:
            self.told += 1
            self.faults[fault] = None
            if len(self.faults) >= MOST_FAULTS:
                last = Fault(fault.file, None, f"stopped looking after {MOST_FAULTS} faults")
                raise ContentError(*self._in_order(), last)

    def settle(self) -> None:
        if self.faults:
            raise ContentError(*self._in_order())

    def _in_order(self) -> list[Fault]:
        return sorted(self.faults, key=lambda fault: (fault.file, fault.line or 0))
