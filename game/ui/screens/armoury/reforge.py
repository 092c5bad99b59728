"""Reforging: paying to reroll one affix of an item."""

from functools import partial

from game.profile import InventoryItem
from game.ui.common.gear import piece_effects
from game.ui.common.rewards.currency import draw_amounts, draw_wallet
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.item_details import HEADER_HEIGHT, draw_item_header

FLASH_SECONDS = 0.6


class ReforgeScreen(Screen):
    """It stays open, since one roll often leads to another."""

    delays_input, dim_alpha = True, 0.9

    def __init__(self, app: AppContext, item: InventoryItem) -> None:
        super().__init__(app)
        self.item, self._new_affix, self._reforged_at = item, "", 0.0
        self._subtitle = tr("Choose an affix. Another takes its place at random, for good.")

    def draw(self, ui: Ui) -> None:
        app, piece = self.app, self.item.piece
        ui.heading(tr("Reforge"), self._subtitle, y=56)
        step = min(380 // len(piece.affixes), 116)
        box = Box.around(640, 385, 860, HEADER_HEIGHT + step * len(piece.affixes) + 10)
        ui.panel(box, theme.RARITY[piece.rarity].dark, theme.NIGHT, 0.96)
        draw_item_header(ui, app, box, piece)
        ui.picture(icons.ANVIL, Box(box.right - 92, box.y + 14, 72, 72))
        price = app.profile.armoury.reforge_price(self.item)
        lines = zip(piece.affixes, piece_effects(self.content, piece)[1:], strict=True)
        for index, (affix, line) in enumerate(lines):
            row = box.inset(14, 0).row(HEADER_HEIGHT + index * step, step - 8)
            action = partial(self._reforge, affix) if price <= app.profile.gold else None
            focused = ui.focus.add(FocusTarget(f"affix {index}", row, action))
            ui.panel(
                row, theme.GOLD if focused else theme.SLATE, theme.SLATE if focused else theme.PANEL
            )
            area, is_new = row.column(16, row.w - 170), affix == self._new_affix
            style = theme.HEADING.coloured(theme.LIME if is_new else theme.CREAM)
            ui.text(line.title, area.row(4, 28), style)
            ui.text(line.words, area.row(32, row.h - 34), theme.BODY.sized(18), wrap=True)
            with ui.moved(alpha=1 if action else 0.4):
                draw_amounts(ui, app, row.right - 20, row.cy, price, None)
            if is_new:
                ui.rect(
                    row.inset(2),
                    theme.WHITE,
                    1 - theme.ease_out((self.age - self._reforged_at) / FLASH_SECONDS),
                )
        if price > app.profile.gold:
            style = theme.BODY.coloured(theme.ORANGE)
            ui.text(tr("Not enough banked gold."), Box(340, 656, 600, 42), style, "centre")
        draw_wallet(ui, app, Box(1000, 656, 240, 42))
        self.draw_back_button(ui)

    def _reforge(self, affix: str) -> None:
        armoury = self.app.profile.armoury
        self._new_affix, self._reforged_at = armoury.reforge(self.item.id, affix) or "", self.age
        self.app.audio.play_cue("unlock" if self._new_affix else "denied")
        self.item = next((item for item in armoury.items() if item.id == self.item.id), self.item)
        if not self._new_affix:
            self._subtitle = tr("No other affix fits this piece.")
        # A double press must not roll away what has just been rolled.
        self.restart_input_delay()
