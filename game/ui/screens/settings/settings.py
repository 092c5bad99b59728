"""The settings screen."""

from functools import partial

from game.ui.i18n.language import ENGLISH, phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.menus import ControlsRoute
from game.ui.screen import Screen

_TENTHS = tuple(tenth / 10 for tenth in range(11))
STEPS = {
    "master_volume": _TENTHS,
    "effects_volume": _TENTHS,
    "music_volume": _TENTHS,
    "shake": _TENTHS,
    "effect_opacity": _TENTHS[2:],
    "text_size": (1.0, 1.1, 1.2, 1.3),
    "game_speed": (0.5, 0.75, 1.0, 1.25, 1.5, 2.0),
}
SOUND = {
    "master_volume": phrase("Volume"),
    "effects_volume": phrase("Effects"),
    "music_volume": phrase("Music"),
}
PICTURE = {
    "fullscreen": phrase("Fullscreen"),
    "text_size": phrase("Text size"),
    "shake": phrase("Screen shake"),
    "effect_opacity": phrase("Effect opacity"),
    "flashes": phrase("Flashes"),
    "damage_numbers": phrase("Damage numbers"),
    "quick_crowds": phrase("Quick crowds"),
    "safe_danger": phrase("Colour-blind-safe danger"),
}
PLAY = {
    "game_speed": phrase("Game speed"),
    "automatic_ultimate": phrase("Automatic ultimate"),
    "adaptive_difficulty": phrase("Adaptive difficulty"),
    "assist": phrase("Offer the assist"),
}
WITH_PROVIDER, WITHOUT_PROVIDER = {"spots": phrase("Spots")}, {"tips": phrase("Tips for rewards")}
TOOLTIPS = {
    "effect_opacity": phrase("Fades your own effects. Danger is never faded."),
    "quick_crowds": phrase("In a great horde, animates less often so that the game runs faster."),
    "safe_danger": phrase("Marks danger with yellow and white instead of red."),
    "game_speed": phrase("A run begun at any other speed than 100% is not ranked."),
    "automatic_ultimate": phrase("Casts the ultimate as soon as it has a target."),
    "adaptive_difficulty": phrase("Monsters ease off or press on as you play. From the next run."),
    "assist": phrase("After a few losses in a row, offers an easier run and a build to try."),
    "spots": phrase("Short adverts that you may watch for a reward. Off, none is ever offered."),
    "tips": phrase("Now and then, offers a reward for reading a short tip."),
}
ROW_HEIGHT = 42


class SettingsScreen(Screen):
    def draw(self, ui: Ui) -> None:
        app = self.app
        ui.heading(tr("Settings"), y=48)
        area = ui.section(Box(110, 104, 520, 356), tr("Game"))
        translation = self.content.translation.get(app.settings.language)
        name = translation.name if translation and not app.language_error else None
        shown = "English" if app.settings.language == ENGLISH else name or app.settings.language
        ui.stepper(area.row(0, 36), tr("Language"), shown, self._next_language)
        rows = PLAY | (WITH_PROVIDER if app.profile.ads.has_provider else WITHOUT_PROVIDER)
        self._draw_rows(ui, area.row(ROW_HEIGHT, 0), rows)
        ui.button(
            area.row((len(rows) + 1) * ROW_HEIGHT, 40),
            tr("Controls"),
            lambda: app.router.push(ControlsRoute()),
        )
        self._draw_rows(ui, ui.section(Box(110, 468, 520, 180), tr("Sound")), SOUND)
        area = ui.section(Box(650, 104, 520, 544), tr("Picture"))
        self._draw_rows(ui, area, PICTURE)
        ui.text(
            app.language_error,
            area.row(len(PICTURE) * ROW_HEIGHT + 12, 110),
            theme.BODY.coloured(theme.ORANGE),
            wrap=True,
        )
        self.draw_back_button(ui)

    def _draw_rows(self, ui: Ui, area: Box, labels: dict[str, str]) -> None:
        for index, (name, label) in enumerate(labels.items()):
            box, value = area.row(index * ROW_HEIGHT, 36), getattr(self.app.settings, name)
            tooltip = tr(TOOLTIPS[name]) if name in TOOLTIPS else ""
            if name in STEPS:
                share = value if STEPS[name][-1] == 1 else None
                ui.stepper(
                    box, tr(label), f"{value:.0%}", partial(self._step, name), tooltip, share
                )
            else:
                ui.switch(
                    box,
                    tr(label),
                    value,
                    partial(self.app.change_settings, **{name: not value}),
                    tooltip,
                )

    def _step(self, name: str, step: int) -> None:
        steps, value = STEPS[name], getattr(self.app.settings, name)
        nearest = min(range(len(steps)), key=lambda index: abs(steps[index] - value))
        self.app.change_settings(**{name: steps[min(max(nearest + step, 0), len(steps) - 1)]})

    def _next_language(self, step: int) -> None:
        languages = list(dict.fromkeys([ENGLISH, *self.content.translation]))
        now = self.app.settings.language
        index = languages.index(now) if now in languages else 0
        self.app.change_settings(language=languages[(index + step) % len(languages)])
        self.focus.name = tr("Language")
