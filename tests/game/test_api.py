import re
from pathlib import Path

import components
import game
from game import testing

PAGE = Path(__file__).parents[2] / "docs/architecture.md"


def test_all_that_is_exported_is_promised_in_the_docs():
    promise = PAGE.read_text("utf-8").partition("## The public API")[2]
    quoted = re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", promise)))
    of_arena = [name for name in vars(testing.Arena) if not name.startswith("_")]

    assert {*game.__all__, *testing.__all__, *components.__all__, *of_arena} <= set(quoted)
