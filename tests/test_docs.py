"""The docs' examples run, and their links, paths, names and commands are real."""

import re
from functools import cache
from pathlib import Path

import pytest

from tools.cli.commands import COMMANDS, load_command
from tools.screenshots.command import SCREENS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FOLDERS = ("components", "data", "examples", "game", "systems", "tests", "tools")
VENOM = "examples/features/venom/lanternhold_venom/__init__.py"
ADDED_BY_THE_READER = re.compile("mending|MendAction|credits", re.IGNORECASE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def python_blocks(name):
    return re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / name).read_text("utf-8"))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


@cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@cache
def sources():
    return [file for folder in FOLDERS for file in (ROOT / folder).rglob("*.py")]


@cache
def words_of_the_code():
    texts = (file.read_text("utf-8") for file in sources() if file != Path(__file__))
    return set(re.findall(r"\w+", "\n".join(texts)))


def test_the_example_system_passes_its_test(arena, monkeypatch):
    system, its_test, *_, feature = python_blocks("extending.md")
    names = {}

    exec(system, names)
    monkeypatch.setattr("systems.MendingSystem", names.pop("MendingSystem"), raising=False)
    exec(its_test, names)

    names["test_monsters_mend_up_to_their_maximum"](arena)
    assert feature in (ROOT / VENOM).read_text("utf-8")


@pytest.mark.slow
def test_the_examples_of_the_api_run():
    alone, party = python_blocks("api.md")
    names = {}

    exec(alone, names)
    assert names["result"].ticks == 600

    exec(party, names)
    assert [hero.hero for hero in names["result"].party] == ["warrior", "mage"]


@each_page
def test_every_link_leads_somewhere(page):
    def leads_somewhere(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors(target))

    links = re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page))

    assert [link for link in links if not leads_somewhere(link)] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")

    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


@each_page
def test_every_path_of_the_project_exists(page):
    paths = re.findall(rf"`((?:{'|'.join(FOLDERS)})/[\w./-]*)`", page.read_text("utf-8"))
    modules = re.findall(r"-m (tools[\w.]+)", page.read_text("utf-8"))

    missing = [path for path in paths if not (ROOT / path).exists()]
    missing += [name for name in modules if not list(ROOT.glob(f"{name.replace('.', '/')}*"))]
    assert [path for path in missing if not ADDED_BY_THE_READER.search(path)] == []


@each_page
def test_every_file_and_class_that_it_names_is_in_the_code(page):
    quoted = re.findall(r"`([^`\n]+)`", prose(page))
    files = [text for text in quoted if re.fullmatch(r"[\w/]+\.py", text)]
    classes = {n for text in quoted for n in re.findall(r"\b(?:[A-Z][a-z]+){2,}\b", text)}

    paths = "\n".join(file.as_posix() for file in sources())
    missing = [file for file in files if f"/{file}" not in paths]
    missing += sorted(classes - words_of_the_code())
    assert [name for name in missing if not ADDED_BY_THE_READER.search(name)] == []


@each_page
def test_every_command_that_it_shows_has_those_flags(page):
    def unknown_words(line):
        name, *words = re.findall(r"[\w./:-]+", line)
        command = load_command(name)
        while words and words[0] in getattr(command, "commands", ()):
            command = command.commands[words.pop(0)]
        if hasattr(command, "commands") and words and words[0].isalpha():
            return words[:1]
        flags = {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}
        return [word for word in words if word.startswith("--") and word not in {*flags, "--help"}]

    shown = rf"(?:lanternhold |`)((?:{'|'.join(COMMANDS)}) [^`#\n]*)"
    lines = re.findall(shown, page.read_text("utf-8"))

    assert {line: unknown for line in lines if (unknown := unknown_words(line))} == {}


def test_every_command_is_in_the_docs():
    def names(command):
        inner = getattr(command, "commands", {}).values()
        return [command.name, *(name for one in inner for name in names(one))]

    texts = "\n".join(page.read_text("utf-8") for page in PAGES if page.stem != "reference")
    every = [name for top in COMMANDS for name in names(load_command(top))]

    assert [name for name in every if not re.search(rf"(`|lanternhold .*){name}\b", texts)] == []


def test_the_commands_page_names_every_screen():
    page = (ROOT / "docs/commands.md").read_text("utf-8")

    assert [screen for screen in SCREENS if f"`{screen}`" not in page] == []
