"""The installed packs, to switch on and off."""

from functools import partial

from data.loading import ContentError
from data.loading.installed import InstalledPack, disable, enable, load_installed, packs_folder
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen


class PacksScreen(Screen):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._pages = Paginator("packs", rows=8)
        self._error = ""
        self._shown = 0

    def draw(self, ui: Ui) -> None:
        packs = self.app.installed_packs
        ui.heading(tr("Packs"), tr("A run with packs is not ranked."), y=48)
        area = ui.section(Box(40, 124, 520, 516), tr("Installed"))
        if not packs:
            text = tr(
                "No pack is installed. Put a pack's folder or zip in {path}", path=packs_folder()
            )
            ui.text(text, area.row(0, 150), theme.BODY, wrap=True)
        for box, (index, pack) in self._pages.cells(ui, area, list(enumerate(packs))):
            target = FocusTarget(f"pack {index}", box, partial(self._toggle, pack))
            cell = ui.list_row(target, f"{pack.name}  {pack.version}", 0.64)
            ui.switch_icon(Box(cell.right - 46, box.cy - 10, 46, 20), pack.state != "disabled")
            if pack.reason:
                ui.tag(cell.right - 56, box.cy, tr("Broken"), theme.ORANGE, 1)
            if self.focus.name == target.name:
                self._shown = index
        selected = packs[min(self._shown, len(packs) - 1)] if packs else None
        area = ui.section(
            Box(572, 124, 668, 516), selected.name if selected else tr("Make your own")
        )
        text = (
            selected.description
            if selected
            else tr("A pack is a folder of text files. Start one with: lanternhold pack new")
        )
        ui.text(text, area.row(0, 110), theme.BODY, wrap=True)
        problem = self._error or (selected.reason or selected.warnings if selected else "")
        ui.text(problem, area.row(120, 330), theme.SMALL.coloured(theme.ORANGE), wrap=True)
        self.draw_back_button(ui)
        ui.button(Box(980, 656, 260, 42), tr("Look again"), partial(self._toggle, None))

    def _toggle(self, pack: InstalledPack | None) -> None:
        app, self._error = self.app, ""
        try:
            if pack:
                (enable if pack.state == "disabled" else disable)(pack.id)
            installed = load_installed(app.packs)
        except (ContentError, OSError) as error:
            self._error = str(error)
        else:
            app.installed_packs = installed.packs
            app.load(installed.content)
