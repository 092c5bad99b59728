import re
from dataclasses import dataclass
from pathlib import Path

from game.ui.routes import Route

PAGE = Path(__file__).parents[3] / "docs" / "screens.md"


def test_the_example_screen_passes_its_test(player, monkeypatch):
    names = {"dataclass": dataclass, "Route": Route, "__name__": __name__}
    for block in re.findall(r"(?s)```python\n(.*?)```", PAGE.read_text("utf-8")):
        exec(block, names)
    screen = names["CreditsScreen"]
    monkeypatch.setattr("game.ui.screen_stack.create_screen", lambda app, _: screen(app))

    names["test_the_credits_close_with_escape"](player)
