"""Salvaging all spare gear up to a rarity and an item level."""

from functools import partial

from data.schema.fields import RARITIES
from game.profile import InventoryItem
from game.ui.common.gear import draw_piece
from game.ui.context import AppContext
from game.ui.i18n import content_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from systems.siege.gear_rolls import grade


class BulkSalvageScreen(Screen):
    delays_input, dim_alpha = True, 0.9

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._spare, self._max_grade = app.profile.armoury.salvageable(), 1
        self._levels = sorted({item.piece.level for item in self._spare}) or [0]
        self._max_level = self._levels[-1]

    def draw(self, ui: Ui) -> None:
        app, area = self.app, ui.section(Box.around(640, 350, 700, 430), tr("Salvage many"))
        selected = [
            item
            for item in self._spare
            if grade(item.piece) <= self._max_grade and item.piece.level <= self._max_level
        ]
        selected.sort(key=lambda item: -grade(item.piece))
        rarity = tr(content_text.RARITY_LABELS[RARITIES[self._max_grade - 1]])
        ui.stepper(area.row(4, 42), tr("Up to and including"), rarity, self._change_limit)
        ui.stepper(
            area.row(52, 42), tr("Up to item level"), str(self._max_level), self._change_level
        )
        shown = selected[:12]
        for box, item in zip(area.row(118, 48).spread(len(shown), 48, 7), shown, strict=True):
            draw_piece(ui, app, box, item.piece)
        gold = format_amount(app.profile.armoury.salvage_value(selected))
        text = tr("Pieces: {count}, for {gold} gold", count=len(selected), gold=gold)
        ui.text(text, area.row(190, 36), theme.HEADING.sized(26).coloured(theme.GOLD), "centre")
        note = tr("What is worn, locked or in an outfit is never salvaged.")
        ui.text(note, area.row(234, 30), theme.BODY, "centre")
        no, yes = area.row(308, 46).spread(2, 280, 20)
        ui.button(
            yes, tr("Salvage"), partial(self._salvage, selected) if selected else None, main=True
        )
        ui.button(no, tr("Cancel"), app.router.pop, "back")

    def _change_limit(self, step: int) -> None:
        self._max_grade = min(max(self._max_grade + step, 1), len(RARITIES))

    def _change_level(self, step: int) -> None:
        self._max_level = adjacent_option(self._levels, self._max_level, step)

    def _salvage(self, items: list[InventoryItem]) -> None:
        self.app.profile.armoury.salvage([item.id for item in items])
        self.app.router.pop()
