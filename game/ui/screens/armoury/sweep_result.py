"""The loot that a sweep brought."""

from functools import partial

from game.profile import SweepResult
from game.ui.common.gear import draw_piece, piece_tooltip
from game.ui.common.rewards.text import describe_notice
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.armoury import ArmouryRoute
from game.ui.screen import Screen

COLUMNS, REVEAL_SECONDS = 9, 0.14


class SweepResultScreen(Screen):
    """The pieces appear one by one, the best last."""

    dim_alpha = 0.9

    def __init__(self, app: AppContext, name: str, result: SweepResult) -> None:
        super().__init__(app)
        self.result, self._map, self._shown = result, name, 0
        self._pages = Paginator("loot", 2, COLUMNS, 12)

    def update(self, seconds: float) -> None:
        pieces = self.result.pieces[: 2 * COLUMNS]
        if self._shown < min(int(self.age / REVEAL_SECONDS), len(pieces)):
            self._shown += 1
            self.app.audio.play_cue("unlock" if self._shown == len(pieces) else "focus")

    def draw(self, ui: Ui) -> None:
        app, pieces = self.app, self.result.pieces
        ui.heading(tr("Swept"), self.content.map[self._map].name, y=110)
        other, main = Box(0, 580, 1280, 50).spread(2, 280, 20)
        ui.button(main, tr("Continue"), app.router.pop, "back", main=True)
        ui.button(other, tr("Armoury"), self._enter_armoury, "interact")
        area = ui.section(Box(190, 190, 900, 270), tr("Pieces found: {count}", count=len(pieces)))
        if len(pieces) <= COLUMNS:
            cells = list(zip(area.row(56, 85).spread(len(pieces), 85, 12), pieces, strict=True))
        else:
            cells = self._pages.cells(ui, area, pieces)
        for index, (box, piece) in enumerate(cells):
            arrived = theme.ease_out((self.age - (len(cells) - index) * REVEAL_SECONDS) * 5)
            with ui.moved(0, 24 * (1 - arrived), arrived):
                if piece.rarity in ("epic", "legendary"):
                    colours = theme.RARITY[piece.rarity]
                    ui.rays(box.inset(-70), colours.main, 0.7, ui.time * 0.3, fade_out=True)
                draw_piece(ui, app, box, piece)
            tooltip = partial(piece_tooltip, self.content, piece)
            ui.focusable(FocusTarget(f"piece {index}", box, tip=tooltip))
        warnings_first = sorted(self.result.notices, key=lambda news: news.cause != "overflow")
        for index, news in enumerate(warnings_first[:3]):
            _, title, line = describe_notice(self.content, news)
            text = (title, theme.GOLD), (f"  ·  {line}", None)
            ui.text(text, Box(190, 474 + index * 32, 900, 30), theme.BODY, "centre")

    def _enter_armoury(self) -> None:
        self.app.router.pop()
        self.app.router.push(ArmouryRoute())
