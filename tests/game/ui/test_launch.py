"""The entry points, among them a real window on a virtual display, driven by xdotool."""

import os
import subprocess
import sys
import time

import pytest

from game.profile import Profile
from game.ui import launch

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


def environment(home, **more):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"LANTERNHOLD_HOME": str(home)} | more


def eventually(look):
    patience = time.monotonic() + 30
    while time.monotonic() < patience:
        if found := look():
            return found
        time.sleep(0.05)
    raise AssertionError("it never happened")


@pytest.mark.slow
def test_a_real_window_is_played_by_keys_and_clicks(display, tmp_path, base_content):
    env = environment(tmp_path, DISPLAY=display)

    def xdo(words):
        done = subprocess.run(["xdotool", *words.split()], env=env, capture_output=True, text=True)
        return done.stdout.split()

    def click(x, y):
        """The window is 640 × 400: half the page, with a margin above and below."""
        xdo(f"mousemove --window {window} {x // 2} {y // 2 + 20} click 1 sleep 0.1")

    def played():
        xdo("sleep 0.7 key Return")  # The question waits for quiet.
        with Profile(base_content, tmp_path) as profile:
            return [profile.history.replay(record) for record in profile.history.recent()]

    game = subprocess.Popen([sys.executable, "-c", OPEN], env=env)
    try:
        [window] = eventually(lambda: xdo("search --onlyvisible --name ^Lanternhold"))
        xdo(f"windowsize --sync {window} 640 400 windowfocus --sync {window}")
        xdo("key Escape")  # Skips the prologue.
        click(640, 470)
        click(910, 342)
        eventually((tmp_path / "settings.toml").exists)
        xdo("key Escape")
        click(640, 328)
        xdo("key Return keydown d sleep 1 key space sleep 0.5 keyup d key Escape")
        click(1060, 682)
        play = eventually(played)[0].play
        assert game.poll() is None
    finally:
        game.terminate()
        game.wait()

    assert game.returncode == 0  # It left its loop and cleaned up.
    assert not (tmp_path / "logs").exists()
    assert any(x == 16 and dash for _, (x, _, dash, *_) in play["inputs"])


@pytest.mark.slow
def test_keys_go_by_position_and_labels_by_the_layout_of_the_moment(display, tmp_path):
    env = environment(tmp_path, DISPLAY=display, PYTHONUTF8="1")
    w_a_1 = ["25", "38", "10"]
    command = ["timeout", "60", sys.executable, "-c", REPORT_KEYS]
    seen = {}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as game:
        game.stdout.readline()
        focus = "xdotool search --sync --name ^Lanternhold windowfocus --sync"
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
    monkeypatch.setattr(launch, "_run_app", lambda content, on_open, *rest: on_open(player.app))
    player.has(done={})

    launch.open_game()
    assert player.screen == "Prologue"
    player.tap("escape")
    launch.open_game()

    assert player.screen == "Title"
