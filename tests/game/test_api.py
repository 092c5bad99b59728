import ast
import re
from collections import Counter
from pathlib import Path

import components
import game
from game import testing

ROOT = Path(__file__).parents[2]


def promised():
    section = (ROOT / "docs/api.md").read_text("utf-8")
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", section))))


def test_all_that_is_exported_is_promised_in_the_docs():
    of_arena = [name for name in vars(testing.Arena) if not name.startswith("_")]

    assert {*game.__all__, *testing.__all__, *components.__all__, *of_arena} <= promised()


def test_the_names_that_the_example_feature_imports_are_promised():
    source = ROOT / "examples/features/venom/lanternhold_venom/__init__.py"
    imports = [
        n for n in ast.parse(source.read_text("utf-8")).body if isinstance(n, ast.ImportFrom)
    ]

    assert {name.name for one in imports for name in one.names} <= promised()


def test_no_public_class_name_is_defined_twice():
    layers = ("data", "components", "systems", "game", "tools")
    sources = (file.read_text("utf-8") for layer in layers for file in (ROOT / layer).rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class ([A-Z]\w*)", text))

    assert names["Run"] == 1
    assert [name for name, count in names.items() if count > 1] == []
