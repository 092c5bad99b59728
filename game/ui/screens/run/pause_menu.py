"""The base class of the pause screens: what the run is, and the row of buttons."""

from game.run import Run
from game.ui.common.depth_picker import depth_name
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, Tooltip
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.routes.menus import SettingsRoute
from game.ui.screen import Screen


class PauseMenu(Screen):
    def __init__(self, app: AppContext, run: Run, give_up: Callback, save: Callback | None) -> None:
        super().__init__(app)
        self._run, self._give_up, self._save = run, give_up, save

    @property
    def may_resume(self) -> bool:
        return True

    def run_details(self) -> str:
        content, config = self.content, self._run.config
        names = [content.mode[config.mode].name, content.difficulty[config.difficulty].name]
        names[1:1] = [content.map[config.map].name] if config.map else []
        names += [depth_name(config.depth)] if config.depth else []
        names += [format_ticks(self._run.tick), tr("Seed {seed}", seed=config.seed)]
        road = self._run.view.acts.roads[-1] if self._run.view.acts else None
        names[1:1] = [content.stage[road.stage].name] if road else []
        omens = [road.omen] if road and road.omen else []
        names += [content.mutator[name].name for name in (*omens, *config.mutators)[:3]]
        return "  ·  ".join(names)

    def draw_buttons(self, ui: Ui) -> None:
        router, row = self.app.router, Box(0, 660, 1280, 44).spread(4 if self._save else 3, 260, 20)
        resume, options, *_, give_up = row
        ui.button(resume, tr("Resume"), router.pop if self.may_resume else None, "back", main=True)
        ui.button(options, tr("Settings"), lambda: router.push(SettingsRoute()))
        if self._save:
            ui.button(row[2], tr("Save and quit"), self._save, name="save", tip=self._save_tooltip)
        ui.button(give_up, tr("Give up"), self._confirm_give_up, name="give up")

    def command(self, name: str) -> bool:
        if name == "pause" and self.may_resume:
            self.app.router.pop()
        return name == "pause"

    def _save_tooltip(self) -> Tooltip:
        wave = (self._run.checkpoint or self._run.config.start).wave
        text = tr("Continue starts wave {wave} again. A continued run is not ranked.", wave=wave)
        return Tooltip(tr("Save and quit"), text)

    def _confirm_give_up(self) -> None:
        text = tr("The run ends here, and its results are shown.")
        self.app.router.push(
            QuestionRoute(tr("Really give up?"), text, tr("Give up"), self._give_up)
        )
