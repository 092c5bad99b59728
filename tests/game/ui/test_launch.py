"""The entry points, among them a real window on a virtual display, driven by xdotool."""

import subprocess
import sys
from contextlib import closing

import pytest

from game.profile import Profile
from game.ui import launch
from game.ui.title_cache import read_title
from tests.game.ui.real_windows import RealWindow, environment
from tests.patience import PATIENCE_SECONDS, wait_until
from tools.bench import launch as bench

OPEN = "from game.ui.launch import open_game; open_game()"
REPORT_KEYS = """
import arcade
from game.ui.input.bindings import key_name
from game.ui.window import GameWindow

def report(symbol, modifiers):
    print(key_name(symbol), window.desktop.read_layout().label(key_name(symbol)), flush=True)

window = GameWindow()
window.push_handlers(on_key_press=report)
print("open", flush=True)
arcade.run()
"""


@pytest.mark.slow
def test_a_real_window_is_played_by_keys_and_clicks(display, tmp_path, base_content):
    with closing(RealWindow(display, tmp_path)) as window:
        window.shows(screen="Prologue")
        window.resize(640, 400)
        window.press("Escape", screen="Title")
        window.click("Settings", screen="Settings")
        window.click("Flashes")
        wait_until(lambda: "flashes = false" in (tmp_path / "settings.toml").read_text())
        window.press("Escape", screen="Title")
        window.click("Play", screen="Heroes")
        [(start, _)] = window.press("Return", screen="Battle")["places"]
        window.xdo("keydown", "d")
        window.wait_until(lambda seen: seen["places"][0][0] > start)
        window.xdo("key", "space")
        window.wait_until(lambda seen: seen["dashed"])
        window.xdo("keyup", "d")
        window.press("Escape", screen="Pause")
        window.click("give up", screen="Question")
        window.press("Return", screen="Results")

    with Profile(base_content, tmp_path) as profile:
        play = profile.history.replay(*profile.history.recent()).play
    assert window.process.returncode == 0  # It left its loop and cleaned up.
    assert not (tmp_path / "logs").exists()
    assert read_title(tmp_path / "title.cache").buttons[0].name == "Play"
    assert any(x == 16 and dash for _, (x, _, dash, *_) in play["inputs"])


@pytest.mark.slow
def test_keys_go_by_position_and_labels_by_the_layout_of_the_moment(display, tmp_path):
    env = environment(tmp_path, DISPLAY=display, PYTHONUTF8="1")
    w_a_1 = ["25", "38", "10"]
    command = ["timeout", str(PATIENCE_SECONDS), sys.executable, "-c", REPORT_KEYS]
    seen = {}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as game:
        game.stdout.readline()
        focus = "xdotool search --sync --onlyvisible --name ^Lanternhold windowfocus --sync"
        subprocess.run(focus.split(), env=env, check=True)
        subprocess.run(["xdotool", "key", *w_a_1], env=env, check=True)
        seen["us"] = [game.stdout.readline().strip() for _ in w_a_1]
        for layout in ("fr", "ru"):
            subprocess.run(["setxkbmap", layout], env=env, check=True)
            subprocess.run(["xdotool", "key", *w_a_1], env=env, check=True)
            seen[layout] = [game.stdout.readline().strip() for _ in w_a_1]
        game.terminate()

    assert seen == {
        "us": ["w W", "a A", "1 1"],
        "fr": ["w Z", "a Q", "1 1"],
        "ru": ["w Ц", "a Ф", "1 1"],
    }


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_the_error_says_so_and_points_to_sim(tmp_path):
    script = f"import sys, game.ui.launch; assert 'arcade' not in sys.modules; {OPEN}"

    done = subprocess.run(
        [sys.executable, "-c", script], env=environment(tmp_path), capture_output=True, text=True
    )

    assert done.stderr.splitlines()[-1].endswith(
        "NoDisplayError: There is no display to open a window on; "
        "`lanternhold sim` plays without a window."
    )


@pytest.mark.slow
def test_the_prologue_opens_the_first_launch_only(player, monkeypatch):
    monkeypatch.setattr(launch, "_run_app", lambda load, on_open, *_, **__: on_open(player.app))
    player.has(done={})

    launch.open_game()
    assert player.screen == "Prologue"
    player.tap("escape")
    launch.open_game()

    assert player.screen == "Title"


@pytest.mark.slow
def test_the_launch_benchmark_sees_a_picture_and_then_a_screen(display, tmp_path):
    env = environment(tmp_path, DISPLAY=display)

    game = bench.time_script(bench.GAME, env)
    help_text = bench.time_script(bench.HELP, env)
    table = bench.as_text([{bench.BARE: help_text["printed"], **game}])

    assert list(game) == ["picture", "first screen"]
    assert table.splitlines()[1].split()[-3::2] == ["1.00", "1.00"]
