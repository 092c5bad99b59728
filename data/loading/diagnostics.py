"""The faults and warnings found in packs, each with its file and line."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from data.loading.nodes import TomlFile, TomlNode
from data.loading.toml_lines import KeyPath

MAX_DIAGNOSTICS = 100

Problem = tuple[KeyPath, str]
"""The path to a value in the merged tables, and what is wrong with it."""


@dataclass(frozen=True)
class Diagnostic:
    file: str
    line: int | None
    message: str

    @classmethod
    def at(cls, node: TomlNode, message: str) -> "Diagnostic":
        """The message about one value, with its key path in front."""
        subject = ".".join(str(step)[:60] for step in node.path)
        text = f"{subject}: {message}" if subject else message
        return cls(node.file.label, node.file.line(node.path), text)

    def __str__(self) -> str:
        text = f"{self.file}:{self.line}" if self.line else self.file
        # A pack's own words reach the terminal, where control characters would act.
        return re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", "?", f"{text}: {self.message}")


class ContentError(Exception):
    """Packs that cannot be loaded. The message names each fault."""

    def __init__(self, *faults: Diagnostic) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


def content_error(file: object, message: str, line: int | None = None) -> ContentError:
    return ContentError(Diagnostic(str(file), line, message))


@dataclass
class DiagnosticLog:
    """Gathers faults and warnings, so that all of them are shown at once."""

    faults: dict[Diagnostic, None] = field(default_factory=dict)
    warnings: dict[Diagnostic, None] = field(default_factory=dict)
    count: int = 0
    """Counts every fault and warning, repeats included."""
    _failed: set[tuple[TomlFile, KeyPath]] = field(default_factory=set)

    def has_failed(self, node: TomlNode) -> bool:
        """Whether this value already has a fault, which any further one would only follow from."""
        return (node.file, node.path) in self._failed

    def fail_value(self, node: TomlNode, message: str) -> None:
        """As `fail`, for a value that could not be read, and so will not fit the schema either."""
        self._failed.add((node.file, node.path))
        self.fail(node, message)

    def fail(self, node: TomlNode, message: str) -> None:
        self.add([Diagnostic.at(node, message)])

    def warn(self, node: TomlNode, message: str) -> None:
        self.add_warnings([Diagnostic.at(node, message)])

    def add_warnings(self, warnings: Iterable[Diagnostic]) -> None:
        for warning in warnings:
            self.count += 1
            if len(self.warnings) < MAX_DIAGNOSTICS:
                self.warnings[warning] = None

    def add(self, faults: Iterable[Diagnostic]) -> None:
        for fault in faults:
            self.count += 1
            self.faults[fault] = None
            if len(self.faults) >= MAX_DIAGNOSTICS:
                last = Diagnostic(
                    fault.file, None, f"stopped looking after {MAX_DIAGNOSTICS} faults"
                )
                raise ContentError(*self._in_order(), last)

    def raise_if_failed(self) -> None:
        if self.faults:
            raise ContentError(*self._in_order())

    def _in_order(self) -> list[Diagnostic]:
        return sorted(self.faults, key=lambda fault: (fault.file, fault.line or 0))
