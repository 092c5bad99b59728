"""Installs the example feature into a folder of its own, and plays it through the command line."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from components.config import ConfigError
from game import ContentError, load_content, make_config

ROOT = Path(__file__).parents[1]
EXAMPLE = ROOT / "examples" / "features" / "venom"
PLAY = """
import json, sys
from game import *
content = load_content([sys.argv[1]])
config = make_config(content, seed=1, hero="archer", grants=[("perk.vipers:viper_fang", 1)], start=Start(wave=4))
with Run(content, config) as run:
    result = play(run, BOTS["skilled"](1), 25)
    replay = Replay.of(run)
base = load_content()
print(json.dumps({
    "dealt": result.damage_dealt,
    "features": replay.play["config"]["features"],
    "verifies": verify(content, replay) == result,
    "ranked_features": make_config(base, ranked=True).features,
    "ranked": is_ranked(base, make_config(base, ranked=True).model_copy(update={"features": ("venom",)})),
    "released": verify(base, read_replay(__import__("pathlib").Path(sys.argv[2]))).kills,
}))
"""  # noqa: E501


@pytest.mark.slow
def test_the_example_adds_a_system_a_column_and_a_word(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=EXAMPLE, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (ROOT, tmp_path / "site")))}
    released = ROOT / "tests/releases/rules_1/curses.replay"

    command = [sys.executable, "-c", PLAY, EXAMPLE / "pack", released]
    done = subprocess.run(command, env=env, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout)
    assert found.pop("dealt")["venom"] > 0
    assert found == {
        "features": ["venom"],
        "verifies": True,
        "ranked_features": [],
        "ranked": False,
        "released": 101,
    }


@pytest.mark.slow
def test_without_the_package_its_pack_and_its_runs_say_what_is_missing(content):
    with pytest.raises(ContentError, match='no installed feature has the word "venom"'):
        load_content([EXAMPLE / "pack"])
    with pytest.raises(ConfigError, match='needs the feature "venom"'):
        make_config(content, features=["venom"])
