"""What every screen shares: the content, the profile, settings, sound and the router."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from data.content import Content
from data.loading import load_content
from data.loading.installed import InstalledPack, InstalledPacks
from game.online import ScoreClient
from game.online.figures.split_follower import SplitFollower
from game.profile import Profile
from game.releases import with_gameplay_of
from game.run import Run
from game.ui import settings as saved
from game.ui.art import Art
from game.ui.audio import Audio
from game.ui.field import FieldRenderer
from game.ui.field.options import FieldOptions
from game.ui.i18n.language import ENGLISH, set_language
from game.ui.input.bindings import Bindings
from game.ui.input.input_state import InputState
from game.ui.input.keyboard_layout import KeyboardLayout
from game.ui.input.lineup import Lineup
from game.ui.kit.fonts import system_font
from game.ui.kit.widgets import Ui
from game.ui.room_visit import RoomVisit
from game.ui.router import Router
from game.ui.routes.menus import TitleRoute

WARNING_SECONDS = 8


class AppContext:
    """The part of the app that screens may use.

    With no `folder`, it writes no file but those of `profile` and `online`.
    """

    field: FieldRenderer
    _field_content: Content
    _described_content: Content | None
    """An earlier release's content or a split's, while one of its runs is played or watched."""

    def __init__(
        self,
        content: Content,
        settings: saved.Settings,
        folder: Path | None,
        profile: Profile,
        online: ScoreClient,
        router: Router,
        packs: Sequence[Path] = (),
    ) -> None:
        self.settings, self.folder, self.packs, self.router = settings, folder, packs, router
        self.profile, self.online = profile, online
        self.split = SplitFollower()
        """The player's side in the server's A/B test of two packs, if there is one."""
        self.input_state, self.lineup = InputState(), Lineup()
        self.bindings = Bindings(settings.keys, settings.pad, KeyboardLayout())
        self.run: Run | None = None
        """The run on the field."""
        self.interpolation = 0.0
        """How far to draw the field between its last two ticks, from 0 to 1."""
        self.warning = ""
        """Shown over every screen."""
        self._warning_ends = math.inf
        self.run_choices: dict[str, Any] = {}
        """The hero, mode and so on that were last chosen."""
        self.bots_push_on = False
        """Whether a bot that plays a run takes a road after a clear, as `--push-on` asks."""
        self.installed_packs: Sequence[InstalledPack] = ()
        self._suspended_content: Content | None = None
        """The content with the player's packs, while they are suspended."""
        self.clipboard: Callable[[], str] = str
        """Reads the system's clipboard, once there is a window."""
        self.room: RoomVisit | None = None
        """The room that the player is in, until the title screen."""
        self.quitting = False
        self._load_assets(content)

    def load(self, content: Content) -> None:
        """Switches content. Rebuilding art and audio is slow, so the same content is skipped."""
        self._suspended_content = None
        if content == self.untranslated_content:
            return
        self.audio.close()
        self._load_assets(content)
        self.audio.play_music("menu")

    def suspend_packs(self) -> None:
        """Switches to the base pack alone, until `restore_packs` or the title screen."""
        if self.untranslated_content.packs:
            self.borrow_packs(load_content())

    def borrow_packs(self, content: Content) -> None:
        """Switches to other content, until `restore_packs` or the title screen."""
        own = self._suspended_content or self.untranslated_content
        self.load(content)
        self._suspended_content = own

    def use_packs_later(self, installed: InstalledPacks) -> None:
        """The player's packs have changed. They load at `restore_packs` or the title screen."""
        self.installed_packs, self._suspended_content = installed.packs, installed.content

    def restore_packs(self) -> None:
        if self._suspended_content:
            self.load(self._suspended_content)

    def warn(self, text: str, seconds: float = WARNING_SECONDS) -> None:
        """Shows a warning over every screen for a few seconds."""
        self.warning, self._warning_ends = text, self.ui.time + seconds

    def refuse(self, text: str, seconds: float = WARNING_SECONDS) -> None:
        """Warns, with the sound of a press that is denied."""
        self.warn(text, seconds)
        self.audio.play_cue("denied")

    def expire_warning(self) -> None:
        if self.ui.time > self._warning_ends:
            self.warning, self._warning_ends = "", math.inf

    def change_settings(self, **changes: Any) -> None:
        """Applies the changes, and saves them."""
        self.settings = self.settings.model_copy(update=changes)
        self._apply_settings()
        self.save_file(saved.FILE, lambda path: saved.write_settings(path, self.settings))

    def save_file(self, name: str, write: Callable[[Path], object]) -> Path | None:
        """Writes a file in the player's folder, and returns its path. A failure shows a warning and
        returns None."""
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

    def show_release_of(self, run: Run | None, in_text: bool = True) -> None:
        """Draws the field from the run's own content, if it is an earlier release's or a split's.
        With `in_text`, the screens describe that content's cards and monsters too."""
        is_old = run and run.content.rules_version != self.untranslated_content.rules_version
        is_other = is_old or (run and run.content is self.split.content)
        content = run.content if run and is_other else self.untranslated_content
        if content is not self._field_content:
            options = self.field.options
            self.field, self._field_content = FieldRenderer(self.art, content), content
            self.field.options = options
        described = content if is_other and in_text else None
        if described is not self._described_content:
            self._described_content = described
            self._apply_language(self.settings.language)

    def leave_room(self, wait_seconds: float = 0) -> None:
        if room := self.room:
            self.room = None
            room.close(wait_seconds)

    def to_title(self) -> None:
        self.leave_room()
        self.restore_packs()
        self.router.replace(TitleRoute())
        self.audio.play_music("menu")

    def quit(self) -> None:
        self.quitting = True

    def _load_assets(self, content: Content) -> None:
        self.untranslated_content: Content = content
        self.art = Art(content)
        self.field, self.audio = FieldRenderer(self.art, content), Audio(content)
        self._field_content, self._described_content = content, None
        self.ui = Ui(self.art.image)
        self.ui.prompt = lambda command: self.bindings.prompt(command, self.input_state.device)
        self._language: str | None = None
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.bindings = Bindings(settings.keys, settings.pad, self.bindings.layout)
        self.lineup.rebind(self.bindings, settings.keys, settings.right_keys)
        ads = self.profile.ads
        ads.enabled = settings.spots if ads.has_provider else settings.tips
        self.audio.set_volumes(
            settings.master_volume, settings.effects_volume, settings.music_volume
        )
        self.field.options = FieldOptions(
            shake=settings.shake,
            flashes=settings.flashes,
            damage_numbers=settings.damage_numbers,
            quick_crowds=settings.quick_crowds,
            effect_opacity=settings.effect_opacity,
            safe_danger=settings.safe_danger,
        )
        if self._language != settings.language:
            self._language = settings.language
            self._apply_language(settings.language)

    def _apply_language(self, language: str) -> None:
        content, old = self.untranslated_content, self._described_content
        self.language_error = _language_error(content, language)
        """Why English is shown in place of the chosen language."""
        chosen = None if self.language_error else content.translation.get(language)
        set_language(chosen.phrases if chosen else {})
        self.content: Content = content.translated(language) if chosen else content
        self.profile.content = self.content
        if old:
            old = old.translated(language) if chosen else old
            self.content = with_gameplay_of(old, self.content)
        others = content.translation.values()
        by_priority = [chosen, *others] if chosen else others
        self.font_families = tuple(font for each in by_priority for font in each.fonts)


def _language_error(content: Content, language: str) -> str:
    """Returns why the language cannot be shown, or an empty string."""
    if language in content.translation:
        fonts = content.translation[language].fonts
        if fonts and not system_font(fonts):
            return f'Language "{language}" needs a font: install {fonts[0]}.'
    elif language != ENGLISH:
        return f'language: "{language}" is not one of {ENGLISH}, {", ".join(content.translation)}'
    return ""
