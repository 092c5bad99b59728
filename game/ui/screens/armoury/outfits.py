"""Saved outfits: a piece for each slot, put on with one press."""

from functools import partial

from data.schema.siege.gear import SLOTS, Slot
from game.profile import InventoryItem
from game.ui.common.gear import SET_COLOUR, draw_piece, piece_name, piece_tooltip
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.screen import Screen
from game.ui.screens.armoury.equipped import draw_empty_slot, gear_effects
from systems.siege.gear_effects import set_counts
from systems.siege.gear_rolls import merit

Outfit = dict[Slot, InventoryItem]


class OutfitsScreen(Screen):
    dim_alpha = 0.9

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._armoury = app.profile.armoury
        self.resume()
        self.focus.name = "wear 0" if self._outfits[0] else "save 0"

    def resume(self) -> None:
        self._outfits, self._worn = self._armoury.outfits(), self._armoury.worn()

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("Outfits"), tr("The pieces of an outfit are never salvaged."), y=48)
        for index, outfit in enumerate(self._outfits):
            self._draw_outfit(ui, Box(90, 124 + index * 104, 1100, 94), index, outfit)
        self.draw_back_button(ui)

    def _draw_outfit(self, ui: Ui, box: Box, index: int, outfit: Outfit) -> None:
        wearing = bool(outfit) and outfit == self._worn
        ui.panel(box, theme.GOLD if wearing else theme.SLATE, theme.NIGHT, 0.96)
        cells = box.inset(14, 13).column(0, 220).spread(len(SLOTS), 68, 8)
        for cell, slot in zip(cells, SLOTS, strict=True):
            if not (item := outfit.get(slot)):
                draw_empty_slot(ui, cell, slot)
                continue
            draw_piece(ui, self.app, cell, item.piece)
            tip = partial(piece_tooltip, self.content, item.piece)
            ui.focusable(FocusTarget(f"{slot} {index}", cell, tip=tip))
        self._draw_summary(ui, box.column(250, 350), outfit)
        if wearing:
            ui.tag(box.right - 12, box.y, tr("Worn"), theme.GOLD, 1)
        wear, save, clear = box.inset(14, 25).column(-470).spread(3, 150, 10)
        put_on = partial(self._wear, index) if outfit else None
        ui.button(wear, tr("Wear"), put_on, main=bool(outfit), name=f"wear {index}")
        store = partial(self._confirm_save, index) if self._worn and not wearing else None
        ui.button(save, tr("Save worn"), store, name=f"save {index}")
        delete = partial(self._delete, index) if outfit else None
        ui.button(clear, tr("Delete"), delete, name=f"delete {index}")

    def _draw_summary(self, ui: Ui, area: Box, outfit: Outfit) -> None:
        """An outfit is named after its set, or else after its best piece."""
        content, pieces = self.content, [item.piece for item in outfit.values()]
        if not pieces:
            ui.text(tr("Empty"), area, theme.HEADING.coloured(theme.STEEL))
            return
        best = max(pieces, key=partial(merit, content))
        name, colour = piece_name(content, best), theme.RARITY[best.rarity].light
        for set_id, count in set_counts(content, [piece.gear for piece in pieces]).items():
            if count > 1:
                name, colour = content.gear_set[set_id].name, SET_COLOUR
        ui.text(name, area.row(12, 32), theme.HEADING.coloured(colour))
        effects = (f"{label} {value}" for label, value, _ in gear_effects(content, pieces)[1:])
        ui.text("  ·  ".join(effects), area.row(48, 30), theme.SMALL)

    def _wear(self, index: int) -> None:
        self._armoury.wear_outfit(index)
        self.resume()

    def _confirm_save(self, index: int) -> None:
        def save() -> None:
            self._armoury.save_outfit(index)
            self.resume()

        if not self._outfits[index]:
            save()
            return
        text = tr("What you wear now takes the place of this outfit.")
        self.app.router.push(QuestionRoute(tr("Outfits"), text, tr("Save worn"), save))

    def _delete(self, index: int) -> None:
        self._armoury.delete_outfit(index)
        self.resume()
