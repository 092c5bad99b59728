"""Sweeping a map, and what it brought."""

from functools import partial

from game.profile import SweepResult
from game.ui.app import App
from game.ui.common.gear import draw_piece, piece_tip
from game.ui.common.rewards.text import describe
from game.ui.i18n.formatting import format_countdown
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.armoury import ArmouryScreen
from game.ui.screens.armoury.equipped import draw_stamina

_WHY = {
    None: phrase("Take this map's loot at once."),
    "uncleared": phrase("Clear this map to sweep it."),
    "full": phrase("The armoury is full."),
    "tired": phrase("Not enough stamina."),
}
ROW, REVEAL = 9, 0.14


def draw_sweep(ui: Ui, app: App, box: Box, name: str) -> None:
    maps, room = app.profile.maps, ui.section(box, tr("Stamina"))
    ui.picture(icons.SWEEP, Box(box.right - 54, box.y + 6, 36, 36))
    draw_stamina(ui, app, room.row(4, 36))
    due, why = maps.stamina().next_at, maps.sweep_blocker(name)
    wait = tr("+1 in {time}", time=format_countdown(due - app.profile.now)) if due else tr("Full")
    ui.text(wait, room.column(42).row(38, 22), theme.SMALL, "centre")
    style = theme.SMALL.sized(17).coloured(theme.ORANGE if why else theme.SILVER)
    ui.text(tr(_WHY[why]), room.row(70, 26), style, "centre")
    price = tr("{count} stamina", count=app.content.progress.sweeps.price)
    sweep = None if why else partial(_sweep, app, name)
    ui.button(room.row(104, 44), tr("Sweep"), sweep, "reroll", price)


def _sweep(app: App, name: str) -> None:
    if haul := app.profile.maps.sweep(name):
        app.push(SweepResultScreen(app, name, haul))


class SweepResultScreen(Screen):
    """The pieces turn up one by one, the best last."""

    dims = 0.9

    def __init__(self, app: App, name: str, haul: SweepResult) -> None:
        super().__init__(app)
        self.haul, self._name, self._shown = haul, name, 0
        self._pages = Paginator("loot", 2, ROW, 12)

    def update(self, seconds: float) -> None:
        pieces = self.haul.pieces[: 2 * ROW]
        if self._shown < min(int(self.age / REVEAL), len(pieces)):
            self._shown += 1
            self.app.audio.play_cue("unlock" if self._shown == len(pieces) else "focus")

    def draw(self, ui: Ui) -> None:
        app, pieces = self.app, self.haul.pieces
        ui.heading(tr("Swept"), self.content.map[self._name].name, y=110)
        other, main = Box(0, 580, 1280, 50).spread(2, 280, 20)
        ui.button(main, tr("Continue"), app.pop, "back", main=True)
        ui.button(other, tr("Armoury"), self._enter_armoury, "interact")
        room = ui.section(Box(190, 190, 900, 270), tr("Pieces found: {count}", count=len(pieces)))
        if len(pieces) <= ROW:
            cells = list(zip(room.row(56, 85).spread(len(pieces), 85, 12), pieces, strict=True))
        else:
            cells = self._pages.cells(ui, room, pieces)
        for index, (box, piece) in enumerate(cells):
            arrived = theme.ease_out((self.age - (len(cells) - index) * REVEAL) * 5)
            with ui.moved(0, 24 * (1 - arrived), arrived):
                if piece.rarity in ("epic", "legendary"):
                    ramp = theme.RARITY[piece.rarity]
                    ui.rays(box.inset(-70), ramp.main, 0.7, ui.time * 0.3, fade_out=True)
                draw_piece(ui, app, box, piece)
            tip = partial(piece_tip, self.content, piece)
            ui.focusable(FocusTarget(f"piece {index}", box, tip=tip))
        warnings_first = sorted(self.haul.notices, key=lambda news: news.cause != "overflow")
        for index, news in enumerate(warnings_first[:3]):
            _, title, line = describe(self.content, news)
            words = (title, theme.GOLD), (f"  ·  {line}", None)
            ui.text(words, Box(190, 474 + index * 32, 900, 30), theme.BODY, "centre")

    def _enter_armoury(self) -> None:
        self.app.pop()
        self.app.push(ArmouryScreen(self.app))
