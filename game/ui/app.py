"""The stack of screens, and all that they share."""

import gc
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from data.content import Content
from data.loading import load_content
from data.loading.installed import InstalledPack
from game.online import ScoreClient
from game.profile import Profile
from game.releases import with_gameplay_of
from game.run import Run
from game.ui import settings as saved
from game.ui.art import Art
from game.ui.audio import Audio
from game.ui.field import FieldOptions, FieldRenderer
from game.ui.i18n.language import ENGLISH, set_language
from game.ui.i18n.storage_messages import storage_message
from game.ui.input.bindings import DIRECTIONS, Bindings, Control
from game.ui.input.input_mapper import LEFT_CLICK
from game.ui.input.input_state import InputState
from game.ui.input.keyboard_layout import KeyboardLayout
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.fonts import system_font
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen

LONGEST_FRAME = 0.1
"""Time past this is dropped, so that a stall is never played back fast."""
FADE, SLIDE = 0.3, 0.16
WARNING_SECONDS = 8
REPEAT_AFTER, REPEAT_EVERY = 0.4, 0.09


class App:
    """With no `folder`, it writes no file but those of `profile` and `online`."""

    field: FieldRenderer
    _field_content: Content
    _old_release: Content | None
    """An earlier release's content, while one of its runs is played or watched."""

    def __init__(
        self,
        content: Content,
        settings: saved.Settings,
        folder: Path | None,
        profile: Profile,
        online: ScoreClient,
        title: Callable[["App"], Screen],
        packs: Sequence[Path] = (),
    ) -> None:
        self.settings, self.folder, self.packs, self._title = settings, folder, packs, title
        self.profile, self.online = profile, online
        self.input_state = InputState()
        self.bindings = Bindings(settings.keys, settings.pad, KeyboardLayout())
        self.stack: list[Screen] = []
        self.run: Run | None = None
        """The run on the field."""
        self.between = 0.0
        self.warning = ""
        """Shown over every screen."""
        self._warning_ends = math.inf
        self.terms: dict[str, Any] = {}
        """The hero, mode and so on that were last chosen."""
        self.watch: Callable[[float], None] | None = None
        """Called each frame, to look for changed packs."""
        self.installed: Sequence[InstalledPack] = ()
        self._aside: Content | None = None
        """The content with the player's packs, while the base is played alone."""
        self.clipboard: Callable[[], str] = str
        """Reads the system's, once there is a window."""
        self.leaving = False
        self.faded = FADE
        self._repeating: tuple[Control, str, float] | None = None
        self._steering_on: set[Control] = set()
        """What has steered the hero, unbroken, since a screen opened in mid-fight."""
        self._dress(content)

    @property
    def top(self) -> Screen:
        return self.stack[-1]

    def load(self, content: Content) -> None:
        """Baking the field and the sounds is slow, so it is done only if something has changed."""
        self._aside = None
        if content == self.original:
            return
        self.audio.close()
        self._dress(content)
        self.audio.play_music("menu")

    def set_packs_aside(self) -> None:
        """Plays the base alone, until the player is back at the title."""
        if (modded := self.original).packs:
            self.load(load_content())
            self._aside = modded

    def bring_packs_back(self) -> None:
        if self._aside:
            self.load(self._aside)

    def warn(self, text: str, seconds: float = WARNING_SECONDS) -> None:
        self.warning, self._warning_ends = text, self.ui.time + seconds

    def change(self, **changes: Any) -> None:
        self.settings = self.settings.model_copy(update=changes)
        self._apply_settings()
        self.keep(saved.FILE, lambda path: saved.write_settings(path, self.settings))

    def keep(self, name: str, write: Callable[[Path], object]) -> Path | None:
        """Writes one of the player's files. If that fails, the game says so and goes on."""
        if self.folder is None:
            return None
        path = self.folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write(path)
        except OSError as error:
            self.warn(str(error))
            return None
        return path

    def go(self, screen: Screen, run: Run | None = None) -> None:
        """Fades to a screen that replaces all others, with `run` on the field."""
        for old in self.stack:
            if old is not screen:
                old.dismissed()
        if self.run is not run:
            if self.run:
                self.run.close()
            self.field.reset()
        self.run, self.stack, self.faded = run, [screen], 0
        self.show_release_of(run, in_words=screen.playing)

    def show_release_of(self, run: Run | None, in_words: bool = True) -> None:
        """Draws the field from the run's own content, if it is an earlier release's. With
        `in_words`, the screens describe that release's cards and monsters too."""
        is_old = run and run.content.rules_version != self.original.rules_version
        content = run.content if run and is_old else self.original
        if content is not self._field_content:
            options = self.field.options
            self.field, self._field_content = FieldRenderer(self.art, content), content
            self.field.options = options
        described = content if is_old and in_words else None
        if described is not self._old_release:
            self._old_release = described
            self._speak(self.settings.language)

    def to_title(self) -> None:
        self.bring_packs_back()
        self.go(self._title(self))
        self.audio.play_music("menu")

    def push(self, screen: Screen) -> None:
        self._steering_on = (
            set(filter(self._steers, self.input_state.held)) if screen.guarded else set()
        )
        self.stack.append(screen)
        self._repeating = None

    def pop(self) -> None:
        self.stack.pop().dismissed()
        self.top.resume()

    def quit(self) -> None:
        self.leaving = True

    def update(self, seconds: float) -> None:
        seconds = min(seconds, LONGEST_FRAME)
        self.ui.time += seconds
        self.faded += seconds
        if self.ui.time > self._warning_ends:
            self.warning, self._warning_ends = "", math.inf
        if troubles := self.profile.take_warnings():
            self.warn(" ".join(map(storage_message, troubles)))
        self._repeat()
        if self.watch:
            self.watch(seconds)
        self.top.age += seconds
        self.top.update(seconds)
        if self.run is None:
            self.field.update(seconds)
        self.audio.update()
        if self.top.playing:
            gc.disable()
        elif not gc.isenabled():
            gc.collect(1)
            gc.enable()

    def lay_out(self, scale: float | None = None) -> None:
        """Fills the pen with the top screen, and the screen's focus with its widgets."""
        ui, screen = self.ui, self.top
        ui.begin(scale or ui.scale, self.settings.text_size, self.families)
        ui.focus, screen.focus.targets = screen.focus, []
        arrived = 1 if screen.playing else theme.ease_out(screen.age / SLIDE)
        if screen.dims:
            ui.dim(screen.dims * (1 if self.stack[-2:-1] and self.stack[-2].dims else arrived))
        with ui.moved(0, 10 * (1 - arrived), arrived):
            screen.draw(ui)
            ui.tooltip()
        screen.focus.clear_if_missing()
        if self.faded < FADE:
            ui.rect(BLEED, theme.INK, 1 - self.faded / FADE)
        if self.warning:
            box = Box(
                140, 64, 1000, min(ui.measure(self.warning, theme.SMALL, 968).height + 24, 300)
            )
            ui.panel(box, theme.DANGER, theme.INK, 0.94)
            ui.text(self.warning, box.inset(16, 8), theme.SMALL.coloured(theme.WHITE), wrap=True)

    def press(self, control: Control) -> None:
        if control in self.input_state.held:
            return
        self.input_state.held.add(control)
        if control.device != "mouse" or not self._walking_by_keys():
            self.input_state.device = control.device
        self.lay_out()
        screen, commands = self.top, self.bindings.commands(control)
        if screen.capture(control):
            return
        if "fullscreen" in commands:
            self.change(fullscreen=not self.settings.fullscreen)
        elif (way := next((c for c in commands if c in DIRECTIONS), None)) and not screen.playing:
            if screen.guarded and (self._still_steering() or not screen.listening):
                self._steering_on.add(control)
                screen.wait_for_quiet()
            else:
                self._repeating = control, way, self.ui.time + REPEAT_AFTER
                self._steer(way)
        elif not screen.listening:
            screen.wait_for_quiet()
        elif control == LEFT_CLICK:
            target = screen.focus.target_at(*self.input_state.pointer)
            self._activate(target) if target else screen.click()
        else:
            next((name for name in commands if self._obey(name)), None)

    def release(self, control: Control) -> None:
        self.input_state.held.discard(control)
        self._steering_on.discard(control)

    def point(self, x: float, y: float) -> None:
        self.input_state.pointer = x, y
        focus = self.top.focus
        target = focus.target_at(x, y)
        if self.top.playing:
            focus.name = target.name if target else ""
        elif target and target.name != focus.name and not self._still_steering():
            focus.name = target.name
            self.audio.play_cue("focus")

    def interrupt(self) -> None:
        """No release comes for what is held as the focus or a pad is lost."""
        self.input_state.release_all()
        self.top.interrupt()

    def _steers(self, control: Control) -> bool:
        return control == LEFT_CLICK or any(
            c in DIRECTIONS for c in self.bindings.commands(control)
        )

    def _still_steering(self) -> bool:
        return bool(self._steering_on & self.input_state.held)

    def _walking_by_keys(self) -> bool:
        return any(control.device == "keys" for control in self.input_state.held)

    def _obey(self, name: str) -> bool:
        focus = self.top.focus
        target = next((target for target in focus.targets if target.shortcut == name), None)
        if target is None and self.top.command(name):
            return True
        if target is None and name == "confirm" and not self.top.playing:
            target = focus.target
        if target:
            self._activate(target)
        return target is not None

    def _activate(self, target: FocusTarget) -> None:
        if not self.top.playing:
            self.top.focus.name = target.name
            leaves = target.shortcut == "back"
            self.audio.play_cue("denied" if not target.press else "back" if leaves else "confirm")
        if target.press:
            target.press()

    def _steer(self, way: str) -> None:
        (dx, dy), focus = DIRECTIONS[way], self.top.focus
        if dx and focus.target and focus.target.adjust:
            focus.target.adjust(dx)
        elif not focus.move(dx, -dy):
            return
        self.audio.play_cue("focus")

    def _repeat(self) -> None:
        if self._repeating:
            control, way, due = self._repeating
            if control not in self.input_state.held or self.top.playing:
                self._repeating = None
            elif self.ui.time >= due:
                self._repeating = control, way, self.ui.time + REPEAT_EVERY
                self._steer(way)

    def _dress(self, content: Content) -> None:
        self.original: Content = content
        self.art = Art(content)
        self.field, self.audio = FieldRenderer(self.art, content), Audio(content)
        self._field_content, self._old_release = content, None
        self.ui = Ui(self.art.image)
        self.ui.prompt = lambda command: self.bindings.prompt(command, self.input_state.device)
        self._language: str | None = None
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.bindings = Bindings(settings.keys, settings.pad, self.bindings.layout)
        self.profile.ads.enabled = settings.spots
        self.audio.set_volumes(
            settings.master_volume, settings.effects_volume, settings.music_volume
        )
        self.field.options = FieldOptions(
            shake=settings.shake,
            flashes=settings.flashes,
            damage_numbers=settings.damage_numbers,
            effect_opacity=settings.effect_opacity,
            safe_danger=settings.safe_danger,
        )
        if self._language != settings.language:
            self._language = settings.language
            self._speak(settings.language)

    def _speak(self, language: str) -> None:
        known = self.original.translation
        self.language_fault = ""
        """Why English is shown in place of the chosen language."""
        if language not in known and language != ENGLISH:
            self.language_fault = (
                f'language: "{language}" is not one of {ENGLISH}, {", ".join(known)}'
            )
        elif language in known and (fonts := known[language].fonts) and not system_font(fonts):
            self.language_fault = f'Language "{language}" needs a font: install {fonts[0]}.'
        spoken = None if self.language_fault else known.get(language)
        set_language(spoken.phrases if spoken else {})
        self.content = self.original.translated(language) if spoken else self.original
        self.profile.content = self.content
        if old := self._old_release:
            self.content = with_gameplay_of(
                old.translated(language) if spoken else old, self.content
            )
        ordered = [spoken, *known.values()] if spoken else known.values()
        self.families = tuple(family for translation in ordered for family in translation.fonts)
