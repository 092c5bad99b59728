"""Real windows of the game on a virtual display, driven by xdotool."""

import json
import os
import subprocess
import sys

from tests.patience import wait_until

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

def draw_and_report(app, renderer, fit):
    draw(app, renderer, fit)
    top, room, run = app.top, app.room, app.run
    state = room and room.client.state
    seen = {
        "screen": type(top).__name__.removesuffix("Screen") if top.accepts_input else None,
        "focus": top.focus.name,
        "size": [fit.width, fit.height],
        "targets": {one.name: [one.box.cx, one.box.cy] for one in top.focus.targets},
        "dashed": run and any(pressed.dash for _, pressed in run.recording.inputs[0]),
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


def environment(home, **more):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "ARCADE_HEADLESS")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"LANTERNHOLD_HOME": str(home)} | more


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
        def look():
            assert self.process.poll() is None and not (self.home / "logs").exists()
            return (seen := self.seen) and reached(seen) and seen

        return wait_until(look, lambda: self.seen)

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

    def resize(self, width, height):
        self.xdo("getwindowfocus", "windowsize", str(width), str(height))
        self.shows(size=[width, height])

    def click(self, name, **then):
        """The page is scaled to the window's width, and has a margin above and below."""
        seen = self.wait_until(lambda seen: seen["screen"] and name in seen["targets"])
        (x, y), (width, height) = seen["targets"][name], seen["size"]
        place = (round(x * width / 1280), round(height / 2 + (y - 360) * width / 1280))
        self.xdo("getwindowfocus", "mousemove", "--window", "%1", *map(str, place), "click", "1")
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
