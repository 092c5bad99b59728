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


@pytest.mark.slow
def test_a_new_pack_can_be_checked_built_installed_and_switched(run):
    assert "--hero my_mod:lamplighter" in run("new", "My Mod").stdout
    assert run("check", "My Mod").stdout == "my_mod: no faults; 5 added, 0 changed\n"
    assert run("test", "My Mod").stdout.endswith("my_mod: 1 passed, 0 failed\n")
    run("build", "My Mod")

    assert run("install", "my_mod-0.1.0.zip").stdout.split()[:3] == ["my_mod", "0.1.0", "enabled"]
    run("disable", "my_mod")
    assert json.loads(run("list", "--json").stdout)["state"] == "disabled"
    assert "enabled" in run("enable", "my_mod").stdout


@pytest.mark.slow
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


@pytest.mark.slow
def test_show_prints_entries_as_the_game_sees_them(run, tmp_path):
    run("new", "mod")
    (tmp_path / "mod/more.toml").write_text("[patch.hero.warrior]\nhealth = 250")

    text = run("show", "hero.warrior", "--pack", "mod").stdout
    skills = json.loads(run("show", "skill", "--pack", TIDECALLER, "--json").stdout)

    assert text.startswith("# from base, changed by mod\n")
    assert tomli.loads(text)["hero"]["warrior"]["health"] == 250
    assert skills["tidecaller:maelstrom"]["evolves"]["from"] == "tidecaller:riptide"


@pytest.mark.slow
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


@pytest.mark.slow
@pytest.mark.parametrize("command", ["check", "build", "install"])
def test_commands_print_warnings_and_succeed(run, tmp_path, command):
    run("new", "mod")
    (tmp_path / "mod/content.toml").write_text('[perk.a]\nname = "A"\nrequires = ["frie"]')

    result = run(command, "mod")

    assert result.exit_code == 0 and "content.toml:3: warning: " in result.stderr


@pytest.mark.slow
def test_a_zip_installed_from_the_packs_folder_is_not_rewritten(run, tmp_path):
    run("new", "mod"), run("install", "mod"), run("disable", "mod")
    archive = tmp_path / "home/packs/mod.zip"
    with ZipFile(archive, "a") as file:
        file.writestr(".notes", "No pack reads this.")
    before = archive.read_bytes()

    assert "enabled" in run("install", archive).stdout and archive.read_bytes() == before


@pytest.mark.slow
def test_the_exit_status_of_test_says_whether_all_passed(run, tmp_path):
    run("new", "mod")
    (tmp_path / "mod/more.toml").write_text('[test.poor]\nsteps = [{ expect = "gold", is = 5 }]')

    result = run("test", "mod")

    assert result.exit_code == 1 and result.stdout.endswith("mod: 1 passed, 1 failed\n")
    assert "more.toml:2: test.poor.steps.0: expected gold to be 5, got 0" in result.stdout
    assert run("test", "mod", "--only", "lamp").exit_code == 0
    with pytest.raises(ContentError, match="has no test"):
        run("test", TIDECALLER, "--only", "nothing")


def write_pack_with_a_setting(folder, most=5):
    folder.mkdir()
    (folder / "pack.toml").write_text(
        'id = "mod"\nname = "Mod"\nversion = "1"\nformat = 1\nlicence = "MIT\\u001b[2J"\n'
        'homepage = "https://example.org/mod"\n'
        f'settings.stacks = {{ kind = "whole", name = "S", default = 2, least = 1, most = {most} }}'
    )
    (folder / "a.toml").write_text('[perk.a]\nname = "A"\nmax_stacks = { setting = "stacks" }')


@pytest.mark.slow
def test_a_setting_is_changed_listed_and_reset(run, tmp_path):
    write_pack_with_a_setting(tmp_path / "mod")
    run("install", "mod")

    listed = run("set", "MOD", " Stacks = 4").stdout
    for wrong, message in {"stacks=6": "from 1 to 5", "stack=1": '"stacks"', "stacks": "="}.items():
        with pytest.raises(ContentError, match=message):
            run("set", "mod", "stacks=3", wrong)

    assert "stacks = 4" in listed and "https://example.org/mod" in listed
    assert "licence: MIT" in listed and "\x1b" not in listed
    assert json.loads(run("list", "--json").stdout)["settings"]["stacks"]["value"] == 4
    assert "max_stacks = 4" in run("show", "perk.mod:a", "--pack", "mod").stdout
    assert "stacks = 2" in run("set", "mod", "--reset").stdout


@pytest.mark.slow
def test_check_refuses_a_range_at_whose_end_the_pack_would_not_load(run, tmp_path):
    write_pack_with_a_setting(tmp_path / "mod", most=99)

    with pytest.raises(ContentError, match=r"a.toml:3: .* not 99 \(with stacks = 99\)"):
        run("check", "mod")
