"""Finds a pack's tests, plays each, and places a failure at its step's line."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from data.loading import ContentError, Diagnostic, LoadResult, load
from data.loading.nodes import TomlNode
from data.loading.packs import read_pack
from data.schema.manifest import BASE
from data.schema.pack_settings import SettingValue
from data.schema.pack_tests import PackTestDef
from data.suggestions import suggest
from game import ConfigError
from tools.packs.testing import steps
from tools.packs.testing.playing import PlayedTest, StepError


class PackTestResult(NamedTuple):
    state: Literal["passed", "failed", "skipped"]
    reason: str = ""


class PackTests:
    """The tests of one pack, loaded with any others. Raises `ContentError`."""

    def __init__(self, path: Path, others: Sequence[Path] = ()) -> None:
        self._paths = [path, *others]
        self.loaded = load(self._paths)
        self.pack = read_pack(path)
        left_out = {key: left.node for key, left in self.loaded.left_out.items()}
        self._nodes = {
            name: node
            for (kind, name), node in sorted((self.loaded.nodes | left_out).items())
            if kind == "test" and (name.rpartition(":")[0] or BASE) == self.pack.id
        }
        self.names = list(self._nodes)

    def run(self, name: str) -> PackTestResult:
        try:
            loaded = self._with_settings_of(self._nodes[name])
            if left := loaded.left_out.get(("test", name)):
                return PackTestResult("skipped", left.reason)
            _play(loaded, name)
        except ContentError as error:
            return PackTestResult("failed", str(error))
        return PackTestResult("passed")

    def _with_settings_of(self, test: TomlNode) -> LoadResult:
        """They are read from the raw table, since the defaults may have left the test out."""
        known = self.pack.manifest.settings
        values: dict[str, SettingValue] = {}
        for name, node in test.table["settings"].table.items() if "settings" in test.table else ():
            if name not in known:
                message = f"pack.toml has no such setting. {suggest(name, known)}"
                raise ContentError(Diagnostic.at(node, message))
            if (value := known[name].accept(node.value)) is None:
                raise ContentError(Diagnostic.at(node, f"must be {known[name].allowed}"))
            values[name] = value
        return load(self._paths, {self.pack.id: values}) if values else self.loaded


def _play(loaded: LoadResult, name: str) -> None:
    """Raises `ContentError` at the first step that fails."""
    test, node = loaded.content.test[name], loaded.nodes["test", name]
    if test.pacts and not test.stage:
        raise ContentError(Diagnostic.at(node, "pacts act only on a stage. Give the test a stage"))
    try:
        played = PlayedTest.begin(loaded.content, test)
    except ConfigError as error:
        raise ContentError(Diagnostic.at(node, str(error))) from None
    with closing(played.arena):
        for step, step_node in zip(test.steps, node.table["steps"].value, strict=True):
            try:
                steps.do(played, step)
            except StepError as error:
                message = f"{error}{_plain_hero_hint(test)}"
                raise ContentError(Diagnostic.at(step_node, message)) from None


def _plain_hero_hint(test: PackTestDef) -> str:
    if test.hero and "plain" not in test.model_fields_set:
        return " (the hero is plain, with no rule or skills: add plain = false to keep them)"
    return ""
