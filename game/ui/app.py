"""The frame loop, and the input that it sends to the top screen."""

import gc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from data.content import Content
from game.online import ScoreClient
from game.profile import Profile
from game.ui import settings as saved
from game.ui.context import AppContext
from game.ui.i18n.storage_messages import storage_message
from game.ui.input.bindings import DIRECTIONS, Control
from game.ui.input.input_mapper import LEFT_CLICK
from game.ui.input.lineup import PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.logo import draw_logo
from game.ui.screen import Screen
from game.ui.screen_stack import ScreenStack

MAX_FRAME_SECONDS = 0.1
"""Time past this is dropped, so that a stall is never played back fast."""
FADE_SECONDS, SLIDE_SECONDS = 0.3, 0.16
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09


class App(AppContext):
    """The window calls `update` and `lay_out` each frame, and passes on every input event."""

    router: ScreenStack

    def __init__(
        self,
        content: Content,
        settings: saved.Settings,
        folder: Path | None,
        profile: Profile,
        online: ScoreClient,
        packs: Sequence[Path] = (),
    ) -> None:
        router = ScreenStack(self, self._on_push)
        super().__init__(content, settings, folder, profile, online, router, packs)
        self.pack_watcher: Callable[[float], None] | None = None
        """Called each frame, to look for changed packs."""
        self._repeating: tuple[Control, str, float] | None = None
        """A held control, its direction, and the time at which it next repeats."""
        self._steering_on: set[Control] = set()
        """Controls that have steered the hero without a break since a screen opened mid-fight."""
        self._logo_ends = 0.0
        """The time by which the logo that opened the window has faded."""

    @property
    def top(self) -> Screen:
        return self.router.top

    def fade_from_logo(self, logo_seconds: float) -> None:
        """Fades the first screen in from the logo, which has been moving for so long."""
        self.ui.time, self._logo_ends = logo_seconds, logo_seconds + FADE_SECONDS
        self.router.fade_in()

    def take_over_title(self, focused: str | None) -> None:
        """Goes on from the cached title with no fade, if the title is the first screen."""
        if self.run is None and len(self.router.screens) == 1:
            self.top.focus.name, self.top.age = focused, SLIDE_SECONDS
            self.router.fade_age = FADE_SECONDS

    def _on_push(self, screen: Screen) -> None:
        self._steering_on = (
            set(filter(self._steers, self.input_state.held)) if screen.delays_input else set()
        )
        self._repeating = None

    def update(self, seconds: float) -> None:
        seconds = min(seconds, MAX_FRAME_SECONDS)
        self.ui.time += seconds
        self.router.fade_age += seconds
        self.expire_warning()
        if warnings := self.profile.take_warnings():
            self.warn(" ".join(map(storage_message, warnings)))
        self._repeat()
        if self.pack_watcher:
            self.pack_watcher(seconds)
        if self.room:
            self.room.update(seconds)
        if (owner := self.top.owner) and not owner.connected:
            self.top.interrupt()
        if (bottom := self.router.screens[0]) is not self.top:
            bottom.update_covered(seconds)
        self.top.age += seconds
        self.top.update(seconds)
        if self.run is None:
            self.field.update(seconds)
        self.audio.update()
        if self.top.is_gameplay:
            gc.disable()
        elif not gc.isenabled():
            gc.collect(1)
            gc.enable()

    def lay_out(self, scale: float | None = None) -> None:
        """Draws the top screen into the draw list, and collects its focus targets."""
        self._draw_top(scale)
        if self.ui.atlas.overflowed:
            self._draw_top(scale)  # This begins by emptying the atlas.

    def _draw_top(self, scale: float | None) -> None:
        ui, screen = self.ui, self.top
        ui.begin(scale or ui.scale, self.settings.text_size, self.font_families)
        ui.focus, screen.focus.targets = screen.focus, []
        opacity = 1 if screen.is_gameplay else theme.ease_out(screen.age / SLIDE_SECONDS)
        if screen.dim_alpha:
            already_dim = any(below.dim_alpha for below in self.router.screens[-2:-1])
            ui.dim(screen.dim_alpha * (1 if already_dim else opacity))
        prompt = partial(self.lineup.prompt, screen.owner) if screen.owner else ui.prompt
        with ui.moved(0, 10 * (1 - opacity), opacity), ui.for_player(ui.focus, prompt):
            screen.draw(ui)
            ui.tooltip()
        if (bottom := self.router.screens[0]) is not screen:
            bottom.draw_over(ui)
        if self.room and not screen.takes_text:
            self.room.chat.draw_new_lines(ui, screen.is_gameplay)
        screen.focus.clear_if_missing()
        if self.router.fade_age < FADE_SECONDS:
            with ui.moved(alpha=1 - self.router.fade_age / FADE_SECONDS):
                ui.rect(BLEED, theme.INK)
                if ui.time < self._logo_ends:
                    draw_logo(ui, ui.time)
        if self.warning:
            box = Box(
                140, 64, 1000, min(ui.measure(self.warning, theme.SMALL, 968).height + 24, 300)
            )
            ui.panel(box, theme.DANGER, theme.INK, 0.94)
            ui.text(self.warning, box.inset(16, 8), theme.SMALL.coloured(theme.WHITE), wrap=True)

    def press(self, control: Control, pad: PlayerDevice | None = None) -> None:
        """Sends a key, button or click to the top screen. `pad` is the one that has the button."""
        device = pad or self.lineup.keyboard_for(control)
        if (device and self._press_by(device, control)) or control in self.input_state.held:
            return
        self.input_state.held.add(control)
        if control.device != "mouse" or not self._walking_by_keys():
            self.input_state.device = control.device
        self.lay_out()
        screen, owner = self.top, self.top.owner
        commands = (self.lineup.bindings(owner) if owner else self.bindings).commands(control)
        if screen.capture(control):
            return
        if "fullscreen" in commands:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif self.room and "chat" in (commands if screen.is_gameplay else commands[:1]):
            # In a menu, a key's fixed meaning comes first.
            self.room.chat.write()
        elif (
            direction := next((c for c in commands if c in DIRECTIONS), None)
        ) and not screen.is_gameplay:
            if screen.delays_input and (self._still_steering() or not screen.accepts_input):
                self._steering_on.add(control)
                screen.restart_input_delay()
            else:
                self._repeating = control, direction, self.ui.time + REPEAT_AFTER
                self._move_focus(direction)
        elif not screen.accepts_input:
            screen.restart_input_delay()
        elif control == LEFT_CLICK:
            target = screen.focus.target_at(*self.input_state.pointer)
            if target:
                self._activate(target)
            else:
                screen.click()
        else:
            for name in commands:
                if self._dispatch(name):
                    break

    def release(self, control: Control) -> None:
        self.input_state.held.discard(control)
        self.lineup.release(control)
        self._steering_on.discard(control)

    def point(self, x: float, y: float) -> None:
        self.input_state.pointer = self.lineup.left.state.pointer = x, y
        if self.top.owner not in (None, self.lineup.left):
            return
        focus = self.top.focus
        target = focus.target_at(x, y)
        if self.top.is_gameplay:
            focus.name = target.name if target else ""
        elif target and target.name != focus.name and not self._still_steering():
            focus.name = target.name
            self.audio.play_cue("focus")

    def interrupt(self) -> None:
        """Called when the window loses the focus or a pad is unplugged. Releases held controls,
        since their release events will not arrive."""
        self.input_state.release_all()
        self.lineup.release_all()
        self.top.interrupt()

    def _press_by(self, device: PlayerDevice, control: Control) -> bool:
        """Offers a press to a screen that tells players apart. Returns whether it took it."""
        if control in device.state.held:
            return self.top.tells_players_apart
        device.state.held.add(control)
        if self.top.tells_players_apart:
            self.lay_out()
        taken = self.top.press_by(device, control)
        self.lineup.last_used = device
        if taken and control.device != "mouse":
            self.input_state.device = control.device
        return taken

    def _steers(self, control: Control) -> bool:
        return control == LEFT_CLICK or any(
            c in DIRECTIONS for c in self.bindings.commands(control)
        )

    def _still_steering(self) -> bool:
        return bool(self._steering_on & self.input_state.held)

    def _walking_by_keys(self) -> bool:
        return any(control.device == "keys" for control in self.input_state.held)

    def _dispatch(self, name: str) -> bool:
        """Tries a widget's shortcut, then the screen, then the focused widget. Returns whether any
        of them handled the command."""
        focus = self.top.focus
        target = next((target for target in focus.targets if target.shortcut == name), None)
        if target is None and self.top.command(name):
            return True
        if target is None and name == "confirm" and not self.top.is_gameplay:
            target = focus.target
        if target:
            self._activate(target)
        return target is not None

    def _activate(self, target: FocusTarget) -> None:
        if not self.top.is_gameplay:
            self.top.focus.name = target.name
            goes_back = target.shortcut == "back"
            self.audio.play_cue(
                "denied" if not target.press else "back" if goes_back else "confirm"
            )
        if target.press:
            target.press()

    def _move_focus(self, direction: str) -> None:
        if self.top.focus.steer(*DIRECTIONS[direction]):
            self.audio.play_cue("focus")

    def _repeat(self) -> None:
        """Keeps moving the focus while a direction is held."""
        if self._repeating:
            control, direction, due = self._repeating
            if control not in self.input_state.held or self.top.is_gameplay:
                self._repeating = None
            elif self.ui.time >= due:
                self._repeating = control, direction, self.ui.time + REPEAT_EVERY
                self._move_focus(direction)
