"""Real windows of the game on a virtual display, driven by xdotool."""

import json
import subprocess
import sys
import time

from tests.game.ui.test_launch import environment

PATIENCE_SECONDS = 240
SETTINGS = 'master_volume = 0.0\nhost_interface = "127.0.0.1"\nhost_port = 0\n'
REPORTING = """
import json, os, pathlib
from game.ui import launch
launch._set_pyglet_options()
from game.ui import window

window.FRAME_SECONDS = 1 / 15
window.TITLE = os.environ["TITLE"]
window.first_size = lambda *_: (int(os.environ["WIDTH"]), int(os.environ["WIDTH"]) * 9 // 16)
home, draw = pathlib.Path(os.environ["LANTERNHOLD_HOME"]), window.draw_frame

def draw_and_report(app, *rest):
    draw(app, *rest)
    top, room, run = app.top, app.room, app.run
    state = room and room.client.state
    seen = {
        "screen": type(top).__name__.removesuffix("Screen") if top.accepts_input else None,
        "focus": top.focus.name,
        "text": getattr(getattr(top, "field", None), "text", None),
        "line": room and room.host and f"{room.host.addresses[0]} {room.host.code}",
        "ready": state and [member.ready for member in state.members],
        "playing": state and [member.playing for member in state.members],
        "chat": room and [line.text for line in room.client.chat],
        "places": run and [(view.position.x, view.position.y) for view in run.views],
    }
    (home / "seen.new").write_text(json.dumps(seen))
    (home / "seen.new").replace(home / "seen.json")

window.draw_frame = draw_and_report
launch.open_game()
"""


class RealWindow:
    """The game reports what it shows after each frame, so that a test can wait for it."""

    def __init__(self, display, home, width=480):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(SETTINGS)
        (home / "seen.json").unlink(missing_ok=True)
        self.home, self._title = home, f"Lanternhold {home.name}"
        self._env = environment(home, DISPLAY=display, TITLE=self._title, WIDTH=str(width))
        self._env["LP_NUM_THREADS"] = "1"
        self.process = subprocess.Popen([sys.executable, "-c", REPORTING], env=self._env)

    @property
    def seen(self):
        report = self.home / "seen.json"
        return json.loads(report.read_text()) if report.exists() else {}

    def wait_until(self, reached):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not ((seen := self.seen) and reached(seen)):
            assert self.process.poll() is None and not (self.home / "logs").exists()
            assert time.monotonic() < deadline, seen
            time.sleep(0.05)
        return seen

    def shows(self, **wanted):
        return self.wait_until(lambda seen: wanted.items() <= seen.items())

    def xdo(self, *words):
        focus = [
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            self._title,
            "windowfocus",
            "--sync",
        ]
        subprocess.run(["xdotool", *focus], env=self._env, check=True)
        subprocess.run(["xdotool", *words], env=self._env, check=True)

    def press(self, key, **then):
        self.xdo("key", key)
        return self.shows(**then)

    def move_focus(self, key, to):
        while (before := self.seen["focus"]) != to:
            self.xdo("key", key)
            self.wait_until(lambda seen: seen["focus"] != before)

    def write(self, line, **then):
        self.xdo("type", line)
        self.shows(text=line)
        return self.press("Return", **then)

    def open_online(self):
        """From the first launch."""
        self.shows(screen="Prologue")
        self.press("Escape", screen="Title", focus="Play")
        self.move_focus("Down", "Settings")
        self.move_focus("Left", "More")
        self.xdo("key", "Return")
        self.wait_until(lambda seen: seen["focus"] not in (None, "More"))
        self.move_focus("Down", "Online")
        self.press("Return", screen="JoinServer", focus="Host co-op")

    def close(self):
        self.process.terminate()
        return self.process.wait()
