"""Finds a pack's tests, plays each, and places a failure at its step's line."""

from contextlib import closing

from data.loading import Diagnostic, LoadResult
from game import ConfigError
from tools.packs.testing import steps
from tools.packs.testing.playing import PlayedTest, StepError


def ids_of_tests(loaded: LoadResult, pack: str) -> list[str]:
    return [name for name in loaded.content.test if loaded.authors[f"test.{name}"][0] == pack]


def first_failure(loaded: LoadResult, name: str) -> Diagnostic | None:
    """Plays a test until a step fails."""
    test, node = loaded.content.test[name], loaded.nodes["test", name]
    try:
        played = PlayedTest.begin(loaded.content, test)
    except ConfigError as error:
        return Diagnostic.at(node, str(error))
    with closing(played.arena):
        for step, step_node in zip(test.steps, node.table["steps"].value, strict=True):
            try:
                steps.do(played, step)
            except StepError as error:
                return Diagnostic.at(step_node, str(error))
    return None
