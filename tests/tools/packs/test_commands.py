import json
from pathlib import Path
from zipfile import ZipFile

import pytest
import tomli
from typer.testing import CliRunner

from data.loading import ContentError
from tools.packs.commands import app

ROOT = Path(__file__).parents[3]


TIDECALLER = ROOT / "examples" / "packs" / "tidecaller"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNHOLD_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def test_a_new_pack_can_be_checked_built_installed_and_switched(run):
    assert "--hero my_mod:lamplighter" in run("new", "My Mod").stdout
    assert run("check", "My Mod").stdout == "my_mod: no faults; 5 added, 0 changed\n"
    assert run("test", "My Mod").stdout.endswith("my_mod: 1 passed, 0 failed\n")
    run("build", "My Mod")

    assert run("install", "my_mod-0.1.0.zip").stdout.split()[:3] == ["my_mod", "0.1.0", "enabled"]
    run("disable", "my_mod")
    assert json.loads(run("list", "--json").stdout)["state"] == "disabled"
    assert "enabled" in run("enable", "my_mod").stdout


def test_nothing_is_overwritten_by_new_or_by_a_broken_install(run, tmp_path):
    run("new", "mod")
    run("install", "mod")
    installed = (tmp_path / "home/packs/mod.zip").read_bytes()
    (tmp_path / "mod/content.toml").write_text("[perk.a]")

    with pytest.raises(ContentError, match="already exists"):
        run("new", "mod")
    with pytest.raises(ContentError, match='needs "name"'):
        run("install", "mod")

    assert (tmp_path / "mod/content.toml").read_text() == "[perk.a]"
    assert (tmp_path / "home/packs/mod.zip").read_bytes() == installed


def test_show_prints_entries_as_the_game_sees_them(run, tmp_path):
    run("new", "mod")
    (tmp_path / "mod/more.toml").write_text("[patch.hero.warrior]\nhealth = 250")

    text = run("show", "hero.warrior", "--pack", "mod").stdout
    skills = json.loads(run("show", "skill", "--pack", TIDECALLER, "--json").stdout)

    assert text.startswith("# from base, changed by mod\n")
    assert tomli.loads(text)["hero"]["warrior"]["health"] == 250
    assert skills["tidecaller:maelstrom"]["evolves"]["from"] == "tidecaller:riptide"


@pytest.mark.parametrize(
    ("key", "advice"), [("monster.slim", 'Did you mean "slime"?'), ("hero.mod:witch", "--pack")]
)
def test_show_says_how_to_find_a_missing_entry(run, key, advice):
    result = run("show", key)

    assert result.exit_code == 1 and advice in result.stderr


def test_show_lists_the_palettes_colours(run, content):
    rows = run("show", "palette").stdout.splitlines()

    assert dict(row.split()[:2] for row in rows) == content.palette


def test_check_counts_what_a_pack_removes(run, tmp_path):
    run("new", "mod")
    (tmp_path / "mod/content.toml").write_text('[remove]\nmutator = ["bare_walls"]')

    assert run("check", "mod").stdout == "mod: no faults; 0 added, 0 changed, 1 removed\n"


@pytest.mark.parametrize("command", ["check", "build", "install"])
def test_commands_print_warnings_and_succeed(run, tmp_path, command):
    run("new", "mod")
    (tmp_path / "mod/content.toml").write_text('[perk.a]\nname = "A"\nrequires = ["frie"]')

    result = run(command, "mod")

    assert result.exit_code == 0 and "content.toml:3: warning: " in result.stderr


def test_a_zip_installed_from_the_packs_folder_is_not_rewritten(run, tmp_path):
    run("new", "mod"), run("install", "mod"), run("disable", "mod")
    archive = tmp_path / "home/packs/mod.zip"
    with ZipFile(archive, "a") as file:
        file.writestr(".notes", "No pack reads this.")
    before = archive.read_bytes()

    assert "enabled" in run("install", archive).stdout and archive.read_bytes() == before
