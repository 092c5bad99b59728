import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path
from uuid import uuid4

import pytest

from game import make_config
from game.profile import Profile
from tests.repeatable.sources import LINEAGE, NOW, SCOPE_FILE

DRAWS = f"""
import os, random, secrets, subprocess, sys, time, uuid
from tests.repeatable import sources
os.environ.pop({LINEAGE!r})
sources.install_in_child()

print(secrets.token_hex(), flush=True)
__name__ = "game.example"
for _ in range(2):
    print(secrets.token_hex(), uuid.uuid4().hex, random.Random().random(), flush=True)
    child = "__name__ = 'game.example'; import secrets; print(secrets.token_hex())"
    subprocess.run([sys.executable, "-c", child], check=True)
"""


def test_a_test_and_its_children_draw_the_same_each_time_and_nothing_twice(tmp_path):
    def draws(test):
        (file := tmp_path / "scope").write_text(test)
        # With no `site`, the script installs the sources itself, as the same child each time.
        command, env = [sys.executable, "-S", "-c", DRAWS], os.environ | {SCOPE_FILE: str(file)}
        return subprocess.check_output(command, env=env, text=True).split()

    (a_librarys, *ours), again, other = draws("one"), draws("one"), draws("other")

    assert again[1:] == ours and len({*ours, *other[1:]}) == 16
    assert again[0] != a_librarys


@pytest.fixture(scope="module")
def scope_of_a_shared_fixture():
    return Path(os.environ[SCOPE_FILE]).read_text("utf-8")


def test_a_shared_fixture_is_seeded_apart_from_the_test(request, scope_of_a_shared_fixture):
    assert scope_of_a_shared_fixture.endswith("test_sources.py scope_of_a_shared_fixture")
    assert Path(os.environ[SCOPE_FILE]).read_text("utf-8").endswith(request.node.nodeid)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a safe fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forks_draw_apart(tmp_path):
    for _ in range(2):
        fork = multiprocessing.get_context("fork").Process(
            target=lambda: Path(tmp_path, uuid4().hex).mkdir()
        )
        fork.start()
        fork.join()

    assert len(list(tmp_path.iterdir())) == 2


def test_the_game_is_always_played_on_the_same_day(content):
    with Profile(content) as profile:
        assert profile.now == time.time() == NOW
    assert make_config(content, mode="daily").seed == 20270203
