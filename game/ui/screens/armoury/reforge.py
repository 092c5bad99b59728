"""Reforging a piece, and salvaging many."""

from functools import partial

from game.profile import InventoryItem
from game.ui.common.gear import piece_lines
from game.ui.common.rewards.currency import money, wallet
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.item_details import HEAD, draw_head

SPARKS = 0.6


class ReforgeScreen(Screen):
    """It stays open, since one roll often leads to another."""

    guarded, dims = True, 0.9

    def __init__(self, app: AppContext, item: InventoryItem) -> None:
        super().__init__(app)
        self.item, self._fresh, self._struck = item, "", 0.0
        self._words = tr("Choose an affix. Another takes its place at random, for good.")

    def draw(self, ui: Ui) -> None:
        app, piece = self.app, self.item.piece
        ui.heading(tr("Reforge"), self._words, y=56)
        step = min(380 // len(piece.affixes), 116)
        box = Box.around(640, 385, 860, HEAD + step * len(piece.affixes) + 10)
        ui.panel(box, theme.RARITY[piece.rarity].dark, theme.NIGHT, 0.96)
        draw_head(ui, app, box, piece)
        ui.picture(icons.ANVIL, Box(box.right - 92, box.y + 14, 72, 72))
        price = app.profile.armoury.reforge_price(self.item)
        lines = zip(piece.affixes, piece_lines(self.content, piece)[1:], strict=True)
        for index, (affix, line) in enumerate(lines):
            row = box.inset(14, 0).row(HEAD + index * step, step - 8)
            deed = partial(self._strike, affix) if price <= app.profile.gold else None
            lit = ui.focus.add(FocusTarget(f"affix {index}", row, deed))
            ui.panel(row, theme.GOLD if lit else theme.SLATE, theme.SLATE if lit else theme.PANEL)
            room, fresh = row.column(16, row.w - 170), affix == self._fresh
            style = theme.HEADING.coloured(theme.LIME if fresh else theme.CREAM)
            ui.text(line.title, room.row(4, 28), style)
            ui.text(line.words, room.row(32, row.h - 34), theme.BODY.sized(18), wrap=True)
            with ui.moved(alpha=1 if deed else 0.4):
                money(ui, app, row.right - 20, row.cy, price, None)
            if fresh:
                ui.rect(
                    row.inset(2),
                    theme.WHITE,
                    1 - theme.ease_out((self.age - self._struck) / SPARKS),
                )
        if price > app.profile.gold:
            style = theme.BODY.coloured(theme.ORANGE)
            ui.text(tr("Not enough banked gold."), Box(340, 656, 600, 42), style, "centre")
        wallet(ui, app, Box(1000, 656, 240, 42))
        self.back_button(ui)

    def _strike(self, affix: str) -> None:
        armoury = self.app.profile.armoury
        self._fresh, self._struck = armoury.reforge(self.item.id, affix) or "", self.age
        self.app.audio.play_cue("unlock" if self._fresh else "denied")
        self.item = next((one for one in armoury.items() if one.id == self.item.id), self.item)
        if not self._fresh:
            self._words = tr("No other affix fits this piece.")
        # A double press must not roll away what has just been rolled.
        self.wait_for_quiet()
