import re
from pathlib import Path

import pytest

from tools.screenshots.command import SCREENS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
VENOM = "examples/features/venom/lanternhold_venom/__init__.py"


@pytest.mark.slow
def test_the_architecture_pages_examples_run(arena, monkeypatch):
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    system, its_test, feature, api, party = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    names = {}

    exec(system, names)
    monkeypatch.setattr("systems.MendingSystem", names.pop("MendingSystem"), raising=False)
    exec(its_test, names)
    names["test_monsters_mend_up_to_their_maximum"](arena)
    exec(api, names)

    assert names["result"].ticks == 600
    assert feature in (ROOT / VENOM).read_text("utf-8")
    exec(party, names)
    assert [hero.hero for hero in names["result"].party] == ["warrior", "mage"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)

    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_of_the_project_exists(page):
    folders = "components|data|examples|game|systems|tests|tools"
    paths = re.findall(rf"`((?:{folders})/[\w./]*)`", page.read_text("utf-8"))

    assert [path for path in paths if "mending" not in path and not (ROOT / path).exists()] == []


def test_the_commands_page_names_every_screen():
    page = (ROOT / "docs/commands.md").read_text("utf-8")

    assert [screen for screen in SCREENS if f"`{screen}`" not in page] == []
