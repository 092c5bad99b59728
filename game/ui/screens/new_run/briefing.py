"""A run whose terms are already set: a challenge, or today's Daily."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from components.config import RunConfig
from data.content import Content
from game.configs import is_ranked
from game.ui.app import App
from game.ui.common.gear import draw_piece, piece_tip
from game.ui.common.starting_runs import begin
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.new_run.hero_panels import kit, portrait
from game.ui.screens.run.battle import start_run


def daily_mode(content: Content) -> str | None:
    return next((n for n, mode in content.mode.items() if mode.daily_mutators is not None), None)


def the_daily(app: App) -> "BriefingScreen":
    app.set_packs_aside()
    config = app.profile.runs.config(mode=daily_mode(app.original))
    ranked = is_ranked(app.original, config) and app.settings.game_speed == 1
    day = f"{datetime.strptime(str(config.seed), '%Y%m%d'):%Y-%m-%d} UTC"
    return BriefingScreen(
        app, config, tr("The Daily"), [day, tr("Ranked") if ranked else tr("Not ranked")]
    )


class BriefingScreen(Screen):
    def __init__(
        self,
        app: App,
        config: RunConfig,
        title: str,
        terms: Sequence[str],
        old_release: Content | None = None,
    ) -> None:
        super().__init__(app)
        self._old_release = old_release
        self.config, self._title, self._terms = config, title, "  ·  ".join(terms)

    @property
    def content(self) -> Content:
        old, app = self._old_release, self.app
        return old.translated(app.settings.language) if old else app.content

    def draw(self, ui: Ui) -> None:
        content, config = self.content, self.config
        ui.heading(self._title, self._terms, y=60)
        ui.button(Box(940, 654, 300, 50), tr("Begin"), self._begin, main=True)
        portrait(ui, self.app, config.hero, Box(40, 160, 340, 470))
        kit(ui, content, config.hero, Box(392, 160, 456, 470))
        room = ui.section(Box(860, 160, 380, 470), tr("Mutators"))
        if not config.mutators:
            ui.text(tr("None"), room, theme.BODY, "centre")
        height = min(room.h // max(len(config.mutators), 1), 124)
        for index, name in enumerate(config.mutators):
            mutator, row = content.mutator[name], room.row(index * height, height)
            ui.slot(Box(row.x, row.y + 2, 40, 40), icon_of(mutator), theme.VIOLET)
            ui.text(mutator.name, row.column(52).row(2, 40), theme.HEADING.coloured(theme.PINK))
            if height > 70:
                words = row.row(50, height - 54)
                ui.text(description_text(content, mutator), words, theme.BODY.sized(17), wrap=True)
        places = Box(0, 650, 1280, 54).spread(len(config.gear), 54, 10)
        for box, piece in zip(places, config.gear, strict=True):
            draw_piece(ui, self.app, box, piece)
            ui.focusable(FocusTarget(piece.gear, box, tip=partial(piece_tip, content, piece)))
        self.back_button(ui)

    def start(self) -> None:
        start_run(self.app, lambda: self.config, content=self._old_release)

    def _begin(self) -> None:
        begin(self.app, self.start)
