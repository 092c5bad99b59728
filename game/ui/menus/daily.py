"""Today's run, the same for everyone."""

from datetime import datetime

from data.content import Content
from game.configs import is_ranked, make_config
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.language import tr
from game.ui.menus.portrait import kit, portrait
from game.ui.play.battle import start_run
from game.ui.screen import Screen
from game.ui.wording import described, icon_of


def daily_mode(content: Content) -> str | None:
    return next((n for n, mode in content.mode.items() if mode.daily_mutators is not None), None)


class Daily(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.set_packs_aside()
        self.config = make_config(app.original, mode=daily_mode(app.original))
        self._ranked = is_ranked(app.original, self.config) and app.settings.game_speed == 1

    def draw(self, ui: Ui) -> None:
        content, config = self.content, self.config
        day = f"{datetime.strptime(str(config.seed), '%Y%m%d'):%Y-%m-%d}"
        terms = tr("Ranked") if self._ranked else tr("Not ranked")
        ui.heading(tr("The Daily"), f"{day} UTC  ·  {terms}", y=60)
        begin = Box(940, 654, 300, 50)
        ui.button(begin, tr("Begin"), lambda: start_run(self.app, lambda: config), main=True)
        portrait(ui, content, config.hero, Box(40, 160, 340, 470))
        kit(ui, content, config.hero, Box(392, 160, 456, 470))
        room = ui.section(Box(860, 160, 380, 470), tr("Mutators"))
        height = min(room.h // max(len(config.mutators), 1), 124)
        for index, name in enumerate(config.mutators):
            mutator, row = content.mutator[name], room.row(index * height, height)
            ui.slot(Box(row.x, row.y + 2, 40, 40), icon_of(mutator), theme.VIOLET)
            ui.text(mutator.name, row.column(52).row(2, 40), theme.HEADING.inked(theme.PINK))
            if height > 70:
                words = row.row(50, height - 54)
                ui.text(described(content, mutator), words, theme.BODY.sized(17), wrap=True)
        self.back_button(ui)
