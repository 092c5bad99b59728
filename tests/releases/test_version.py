"""The version is one number everywhere, and raising it shuts no released pack out."""

from pathlib import Path

import pytest
import tomli
from typer.testing import CliRunner

from data.loading import BASE_PACK, ContentError, load
from data.releases import RULES_VERSION, VERSION
from tools.cli.commands import app

ROOT = Path(__file__).parents[2]


def pack_requiring(versions, folder):
    manifest = f'id = "old"\nname = "Old"\nversion = "1"\nformat = 1\nrequires = ["{versions}"]'
    (folder / "pack.toml").write_text(manifest, "utf-8")
    return folder


def test_the_package_the_base_pack_and_the_command_have_one_version():
    project = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    base = tomli.loads((BASE_PACK / "pack.toml").read_text("utf-8"))

    printed = CliRunner().invoke(app, ["--version"]).stdout

    assert project["version"] == base["version"] == VERSION
    assert printed == f"lanternhold {VERSION} (rules {RULES_VERSION})\n"


def test_a_pack_that_pins_release_1s_base_loads_with_a_warning(tmp_path):
    loaded = load([pack_requiring("base~=0.1.0", tmp_path)])

    assert loaded.content.packs == ("old",)
    assert [warning.message for warning in loaded.warnings] == [
        f"requires.0: old was made for base~=0.1.0, and base is now {VERSION}"
    ]


@pytest.mark.slow
def test_a_pack_for_a_base_that_never_was_is_refused(tmp_path):
    with pytest.raises(ContentError, match=f"but base is version {VERSION}"):
        load([pack_requiring("base<0.1", tmp_path)])
