"""The installed packs, to switch on and off, and to remove."""

from functools import partial

from PIL import Image

from data.loading import ContentError
from data.loading.installed import InstalledPack, disable, enable, load_installed, packs_folder
from data.png_files import read_png
from game.ui.common.pack_changes import confirm_removal
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.menus import PackSettingsRoute
from game.ui.routes.online import JoinServerRoute, OnlineRoute
from game.ui.screen import Screen

DETAILS = Box(652, 124, 588, 516)
PICTURE_SIDE = 168
SETTINGS_WIDTH = 124
PROBLEM_STYLE = theme.SMALL.coloured(theme.ORANGE)


class PacksScreen(Screen):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._pages = Paginator("packs", rows=8)
        self._error = ""
        self._shown = 0

    def draw(self, ui: Ui) -> None:
        packs = self.app.installed_packs
        ui.heading(tr("Packs"), tr("A run with packs is not ranked."), y=48)
        area = ui.section(Box(40, 124, 600, 516), tr("Installed"))
        if not packs:
            text = tr(
                "No pack is installed. Put a pack's folder or zip in {path}", path=packs_folder()
            )
            ui.text(text, area.row(0, 150), theme.BODY, wrap=True)
        for box, (index, pack) in self._pages.cells(ui, area, list(enumerate(packs))):
            row = box.column(0, box.w - SETTINGS_WIDTH - 6) if pack.settings else box
            target = FocusTarget(f"pack {index}", row, partial(self._toggle, pack))
            cell = ui.list_row(target, f"{pack.name}  {pack.version}", 0.6)
            ui.switch_icon(Box(cell.right - 46, box.cy - 10, 46, 20), pack.state != "disabled")
            if pack.reason:
                ui.tag(cell.right - 56, box.cy, tr("Broken"), theme.ORANGE, 1)
            if pack.settings:
                opens = partial(self.app.router.push, PackSettingsRoute(pack))
                button = box.column(-SETTINGS_WIDTH)
                ui.button(button, tr("Settings"), opens, name=f"settings {index}")
            if self.focus.name in (target.name, f"settings {index}"):
                self._shown = index
        if packs:
            self._draw_details(ui, packs[min(self._shown, len(packs) - 1)])
        else:
            area = ui.section(DETAILS, tr("Make your own"))
            text = tr("A pack is a folder of text files. Start one with: lanternhold pack new")
            ui.text(text, area.row(0, 110), theme.BODY, wrap=True)
            ui.text(self._error, area.row(120, 330), PROBLEM_STYLE, wrap=True)
        self.draw_back_button(ui)
        ui.button(Box(980, 656, 260, 42), tr("Look again"), partial(self._toggle, None))
        more = OnlineRoute("packs") if self.app.online.account else JoinServerRoute()
        ui.button(Box(380, 656, 260, 42), tr("Get more packs"), partial(self.app.router.push, more))

    def resume(self) -> None:
        """Loads the settings that were just changed, and the packs."""
        self._toggle(None)

    def _draw_details(self, ui: Ui, pack: InstalledPack) -> None:
        area = ui.section(DETAILS, pack.name)
        beside = area
        if png := pack.picture:
            frame = area.row(4, PICTURE_SIDE).column(0, PICTURE_SIDE)
            ui.panel(frame, theme.SLATE, theme.INK)
            ui.photo(png, lambda: Image.fromarray(read_png(png)), frame.inset(4))
            beside = area.column(PICTURE_SIDE + 16)
        top = PICTURE_SIDE + 14 if pack.picture else 114
        ui.text(pack.description, beside.row(0, top - 4), theme.BODY, wrap=True)
        facts = (
            (tr("Made by"), ", ".join(pack.authors)),
            (tr("Licence"), pack.licence),
            (tr("Home page"), pack.homepage),
        )
        for label, text in facts:
            if text:
                ui.text(label, area.row(top, 26).column(0, 110), theme.SMALL)
                ui.text(text, area.row(top, 26).column(116), theme.SMALL.coloured(theme.CREAM))
                top += 26
        problem = self._error or pack.reason or pack.warnings
        ui.text(problem, area.row(top + 6, area.h - top - 6), PROBLEM_STYLE, wrap=True)
        if pack.path.is_file():
            remove = partial(confirm_removal, self.app, pack)
            ui.button(Box(DETAILS.x, 656, 200, 42), tr("Remove"), remove)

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
