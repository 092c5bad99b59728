"""The base class of the screens on which each player of a party has a focus of their own."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from game.ui.context import AppContext
from game.ui.input.bindings import DIRECTIONS, Control
from game.ui.input.lineup import PlayerDevice
from game.ui.kit.focus import Focus
from game.ui.kit.widgets import Ui
from game.ui.screen import INPUT_DELAY, Screen


class SplitScreen(Screen):
    """A press reaches only the widgets that were drawn for its device. `self.focus` is that of
    the player who has the mouse."""

    tells_players_apart = True
    focus_kind = Focus

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.focus = self.focus_kind()
        self._focuses: dict[PlayerDevice, Focus] = defaultdict(self.focus_kind)
        self._listens_from: dict[PlayerDevice, float] = {}

    @property
    def mouse_owner(self) -> PlayerDevice | None:
        return self.app.lineup.left

    def focus_of(self, device: PlayerDevice) -> Focus:
        return self.focus if device is self.mouse_owner else self._focuses[device]

    def delay_input(self, device: PlayerDevice) -> None:
        """Ignores one player until their hands have been still for a moment."""
        self._listens_from[device] = self.age + INPUT_DELAY

    def draw(self, ui: Ui) -> None:
        for focus in self._focuses.values():
            focus.targets = []
        self.draw_parts(ui)
        for focus in self._focuses.values():
            focus.clear_if_missing()

    def draw_parts(self, ui: Ui) -> None:
        raise NotImplementedError

    @contextmanager
    def drawing_for(self, ui: Ui, device: PlayerDevice) -> Iterator[None]:
        with ui.for_player(self.focus_of(device), partial(self.app.lineup.prompt, device)):
            yield

    def press_by(self, device: PlayerDevice, control: Control) -> bool:
        commands = self.app.lineup.bindings(device).commands(control)
        if self.age < self._listens_from.get(device, 0) and "pause" not in commands:
            self.delay_input(device)
        elif control.device == "mouse":
            return False
        elif direction := next((name for name in commands if name in DIRECTIONS), None):
            if self.focus_of(device).steer(*DIRECTIONS[direction]):
                self.app.audio.play_cue("focus")
        else:
            for name in commands:
                if self._dispatch(device, name):
                    break
        return True

    def command_by(self, device: PlayerDevice, name: str) -> bool:
        """Called with a command that is no shortcut of that player's widgets. Returns whether it
        handled it."""
        return False

    def _dispatch(self, device: PlayerDevice, name: str) -> bool:
        focus = self.focus_of(device)
        target = next((target for target in focus.targets if target.shortcut == name), None)
        if not (target := target or (focus.target if name == "confirm" else None)):
            return self.command_by(device, name)
        self.app.audio.play_cue("confirm" if target.press else "denied")
        if target.press:
            target.press()
        return True
