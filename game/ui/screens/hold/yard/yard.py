"""The screen of the Hold's yard. Everything in it is a focus target, as in any menu."""

import math
from collections import Counter
from functools import partial

from data.schema.presentation.yard import YardDef, YardPoint
from game.profile.talk import SpokenLine
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.notice_stack import NoticeStack
from game.ui.common.speech import draw_portrait, draw_speech
from game.ui.context import AppContext
from game.ui.i18n.hold_text import whereabouts_text
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.menus import HoldRoute
from game.ui.routes.new_run import HeroesRoute
from game.ui.screen import Screen
from game.ui.screens.hold.yard import building_text, list_bar
from game.ui.screens.hold.yard.building_panel import BuildingPanel
from game.ui.screens.hold.yard.layout import PlacedBuilding, lay_out_yard
from game.ui.screens.hold.yard.picture import YardPicture
from game.ui.screens.hold.yard.restoration import ENDS, Restoration
from game.ui.screens.hold.yard.tale_panel import TalePanel

WALLET, BACK = Box(16, 608, 204, 44), Box(16, 664, 204, 46)
SPEECH, DETAILS = Box(232, 606, 580, 104), Box(824, 606, 440, 104)
PLOT_SIZE, PLATE_DROP = (232, 190), 26
"""The focus target of a building is this large, whatever its step, so the arrows always agree."""


class YardScreen(Screen):
    dim_alpha = 0

    def __init__(self, app: AppContext, yard: YardDef, building: str | None = None) -> None:
        super().__init__(app)
        self._yard, self._page = yard, 0
        self._turns: Counter[str] = Counter()
        """How many times each resident has been asked for another line."""
        self.panel: BuildingPanel | TalePanel | None = None
        self.restoration: Restoration | None = None
        self._notices = NoticeStack(app, Box(924, 514, 340, 80))
        self._focus_under_panel: str | None = None
        self._reload()
        ready = [one for one in app.profile.hold.buildings() if one.can_restore]
        newest = min(ready, key=lambda one: one.restored, default=None)
        self.focus.name = "fire" if self._unread else "gate"
        if name := building or (newest.id if newest else None):
            self._go_to(name)
        if yard.music:
            app.audio.play_piece(yard.music)

    @property
    def picture(self) -> YardPicture:
        return self._pictures[self._page]

    def update(self, seconds: float) -> None:
        self._notices.update(seconds)
        if self.restoration:
            self.restoration.age += seconds
            if self.restoration.age > ENDS:
                self.restoration = None

    def resume(self) -> None:
        self._reload()

    def on_close(self) -> None:
        self.app.audio.play_music("menu")

    def capture(self, control: Control) -> bool:
        if self.panel or not (tab := list_bar.SHORTCUTS.get(control)):
            return False
        self.app.audio.play_cue("confirm")
        self.app.router.push(HoldRoute(tab))
        return True

    def draw(self, ui: Ui) -> None:
        building = self._focused_building()
        if not self.restoration or self.restoration.is_revealed:
            self.picture.draw(ui, building.status.id if building else None)
        if self.restoration:
            self.restoration.draw(ui)
        if self.panel:
            ui.dim(0.7)
            self.panel.draw(ui)
            return
        self._draw_places(ui)
        list_bar.draw_list_bar(ui, self.app)
        draw_wallet(ui, self.app, WALLET)
        ui.button(BACK, tr("Back"), self.app.router.pop, "back")
        self._notices.draw(ui)
        if self.restoration:
            self.restoration.draw_banner(ui)
        if building:
            self._describe_building(ui, building)
        else:
            self._describe_place(ui)

    def _reload(self) -> None:
        app = self.app
        self._talk = talk = app.profile.talk()
        self._pictures = [
            YardPicture(app.art, self._yard, page) for page in lay_out_yard(app, self._yard)
        ]
        self._unread, self._last_word = talk.unread_chapter(), talk.line("run")
        self._small_talk = {name: talk.small_talk(name) for name in self.content.resident}

    def _go_to(self, building: str) -> None:
        for page, picture in enumerate(self._pictures):
            if any(one.status.id == building for one in picture.layout.buildings):
                self._page, self.focus.name = page, f"building.{building}"

    def _focused_building(self) -> PlacedBuilding | None:
        buildings = self.picture.layout.buildings
        return next((b for b in buildings if self.focus.name == f"building.{b.status.id}"), None)

    def _draw_places(self, ui: Ui) -> None:
        app, yard = self.app, self._yard
        for one in self.picture.layout.buildings:
            (x, y), (w, h) = field_to_page(one.at.x, one.at.y), PLOT_SIZE
            box = Box(x - w / 2, y + PLATE_DROP + 14 - h, w, h)
            target = FocusTarget(
                f"building.{one.status.id}", box, partial(self._open_building, one)
            )
            building_text.draw_building_plate(
                ui, app, x, y + PLATE_DROP, one.status, ui.focus.add(target)
            )
        leave = partial(app.router.push, HeroesRoute())
        self._draw_place(ui, "gate", tr("Play"), yard.gate, 170, leave)
        if self.content.chapter:
            self._draw_place(ui, "fire", tr("The tale"), yard.fire, 130, self._open_tale)
        if self._unread:
            x, y = field_to_page(yard.fire.x, yard.fire.y)
            ui.picture(icons.TALE, Box.around(x + 6, y - 66 + 3 * math.sin(ui.time * 4), 32, 32))
        housed = {building.resident for building in self.content.building.values()}
        for sprite, at, name in self.picture.layout.people:
            if name and name not in housed:
                box = self.picture.box_of(sprite, at)
                ui.focusable(FocusTarget(f"resident.{name}", box, partial(self._next_line, name)))
        if len(self._pictures) > 1:
            label = tr("More  {page} / {pages}", page=self._page + 1, pages=len(self._pictures))
            ui.button(Box.around(640, 574, 170, 36), label, self._turn_page, name="page")

    def _draw_place(
        self, ui: Ui, name: str, label: str, at: YardPoint, height: float, press: Callback
    ) -> None:
        x, y = field_to_page(at.x, at.y)
        focused = ui.focus.add(FocusTarget(name, Box(x - 50, y + 32 - height, 100, height), press))
        if focused:
            ui.shape("glow", Box.around(x, y - 30, 220, 200), theme.GOLD, 0.3, light=True)
        building_text.draw_plate(ui, x, y + 18, label, focused)

    def _describe_building(self, ui: Ui, building: PlacedBuilding) -> None:
        app, status = self.app, building.status
        if missing := status.missing_resident:
            self._describe_captive(ui, missing)
        elif resident := self.content.building[status.id].resident:
            self._draw_small_talk(ui, resident)
        area = _draw_details_panel(ui)
        building_text.draw_next_step(ui, app, area, status)
        if status.can_restore:
            _draw_prompt(ui, area, tr("Restore"), theme.LIME)
        else:
            obstacle = building_text.obstacle_text(app, status)
            ui.text(obstacle, area.row(area.h - 26, 24).column(0, 250), theme.LABEL)
            _draw_prompt(ui, area, tr("Look inside"), theme.GOLD)

    def _describe_captive(self, ui: Ui, name: str) -> None:
        ui.panel(SPEECH, theme.SLATE, theme.INK, 0.94)
        draw_portrait(ui, self.app, SPEECH.column(0, SPEECH.h), name, is_free=False)
        area, resident = SPEECH.column(SPEECH.h + 2).inset(14, 8), self.content.resident[name]
        title = tr("{name} is lost in the dark", name=resident.name)
        ui.text(title, area.row(0, 30), theme.HEADING.coloured(theme.MIST))
        where = whereabouts_text(self.content, name, name in self.app.profile.hold.waiting())
        ui.text(where, area.row(30, 58), theme.BODY, wrap=True)

    def _describe_place(self, ui: Ui) -> None:
        """For the fire, the gate, and a resident who has no building."""
        kind, _, name = (self.focus.name or "").partition(".")
        line, prompt = self._last_word, ""
        title, text = (
            tr("The Hold"),
            tr("Free its people from the dark, and rebuild it with banked gold."),
        )
        if kind == "resident":
            title, text = self.content.resident[name].name, self.content.resident[name].description
            line = None
            self._draw_small_talk(ui, name)
        elif kind == "gate":
            prompt = tr("Go out into the night")
        elif kind == "fire":
            title, prompt = tr("Why the night came"), tr("Listen")
            text = tr("Each of them knows a part of it.")
            if self._unread:
                chapter = self.content.chapter[self._unread]
                text = tr("A new chapter: {name}", name=chapter.name)
                line = SpokenLine(chapter.lines[0].by, chapter.lines[0].text)
        if line:
            draw_speech(ui, self.app, SPEECH, line)
        elif kind != "resident" and (waiting := self.app.profile.hold.waiting()):
            self._describe_captive(ui, waiting[0])
        area = _draw_details_panel(ui)
        ui.text(title, area.row(0, 30), theme.HEADING)
        ui.text(text, area.row(30, 40), theme.SMALL.coloured(theme.SILVER), wrap=True)
        if prompt:
            _draw_prompt(ui, area, prompt, theme.GOLD)

    def _draw_small_talk(self, ui: Ui, resident: str) -> None:
        lines = self._small_talk[resident]
        silent = SpokenLine(resident, self.content.resident[resident].description)
        draw_speech(
            ui, self.app, SPEECH, lines[self._turns[resident] % len(lines)] if lines else silent
        )
        if len(lines) > 1:
            more = partial(self._next_line, resident)
            name = self.focus.name or ""  # So that a press of it leaves the focus where it is.
            ui.focus.add(FocusTarget(name, SPEECH, more, shortcut="interact", mouse_only=True))
            corner = SPEECH.inset(14, 8).row(0, 28)
            width = ui.text(tr("Talk"), corner, theme.LABEL, "right")
            ui.keycap(corner.right - width - 8, corner.cy, "interact", 22, anchor=1)

    def _next_line(self, resident: str) -> None:
        self._turns[resident] += 1

    def _turn_page(self) -> None:
        self._page, self.restoration = (self._page + 1) % len(self._pictures), None

    def _open_building(self, building: PlacedBuilding) -> None:
        restore = partial(self._restore, building.status.id)
        self._open(BuildingPanel(self.app, self._yard, building.status, restore, self._close_panel))

    def _open_tale(self) -> None:
        self._open(TalePanel(self.app, self._talk, self._close_panel))

    def _open(self, panel: BuildingPanel | TalePanel) -> None:
        self.panel, self._focus_under_panel, self.focus.name = panel, self.focus.name, None

    def _close_panel(self) -> None:
        self.panel, self.focus.name = None, self._focus_under_panel
        self._unread = self._talk.unread_chapter()

    def _restore(self, name: str) -> None:
        before, is_bought = self.picture, self.app.profile.hold.restore(name)
        self._close_panel()
        self._reload()
        if is_bought and (building := self._focused_building()):
            self.restoration = Restoration(self.app, before, building, WALLET)
            # The restoration's own banner shows what was unlocked.
            self._notices.add([n for n in self.app.profile.take_notices() if n.cause != "unlock"])
            if resident := self.content.building[name].resident:
                self._small_talk[resident][:0] = self._talk.lines("restore", resident)[:1]
                self._turns[resident] = 0


def _draw_details_panel(ui: Ui) -> Box:
    ui.panel(DETAILS, theme.BRONZE, theme.INK, 0.94)
    return DETAILS.inset(14, 4)


def _draw_prompt(ui: Ui, area: Box, text: str, colour: theme.Colour) -> None:
    """Says what pressing the focused place does."""
    line = area.row(area.h - 26, 24)
    width = ui.text(text, line.column(80), theme.LABEL.coloured(colour), "right")
    ui.keycap(line.right - width - 8, line.cy, "confirm", 20, anchor=1)
