"""TOML values that remember the file and key where they were written."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from data.loading.toml_lines import KeyPath, line_numbers


@dataclass(eq=False)
class TomlFile:
    """One file of a pack. Its lines are worked out only when a message needs one."""

    label: str
    text: str
    pack: str = ""

    def line(self, path: KeyPath) -> int:
        prefixes = (path[:length] for length in range(len(path), 0, -1))
        return next((self._lines[key_path] for key_path in prefixes if key_path in self._lines), 1)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return line_numbers(self.text)


@dataclass(slots=True, eq=False)
class TomlNode:
    """A value that remembers where it was written, however it is merged afterwards.

    A table holds a dict of nodes, and a list a list of them. A node is never changed once made.
    """

    value: Any
    file: TomlFile
    path: KeyPath

    def with_value(self, value: Any) -> "TomlNode":
        return TomlNode(value, self.file, self.path)

    @property
    def table(self) -> dict[str, "TomlNode"]:
        return self.value if isinstance(self.value, dict) else {}

    def unwrap(self) -> Any:
        """The value with no nodes in it, and with tuples for lists."""
        if isinstance(self.value, dict):
            return {key: node.unwrap() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return tuple([node.unwrap() for node in self.value])
        return self.value

    @property
    def location(self) -> str:
        return f"{self.file.label}:{self.file.line(self.path)}"
