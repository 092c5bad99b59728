"""Reforging a piece, and salvaging many."""

from functools import partial

from data.schema.fields import RARITIES
from game.profile import InventoryItem
from game.ui.app import App
from game.ui.common.gear import draw_piece, piece_lines
from game.ui.common.rewards.currency import money, wallet
from game.ui.i18n import content_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.item_details import HEAD, draw_head
from systems.siege.gear_rolls import grade

SPARKS = 0.6


class ReforgeScreen(Screen):
    """It stays open, since one roll often leads to another."""

    guarded, dims = True, 0.9

    def __init__(self, app: App, item: InventoryItem) -> None:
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


class BulkSalvageScreen(Screen):
    guarded, dims = True, 0.9

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._spare, self._up_to = app.profile.armoury.salvageable(), 1

    def draw(self, ui: Ui) -> None:
        app, room = self.app, ui.section(Box.around(640, 350, 700, 380), tr("Salvage many"))
        doomed = [item for item in self._spare if grade(item.piece) <= self._up_to]
        doomed.sort(key=lambda item: -grade(item.piece))
        rarity = tr(content_text.RARITY_LABELS[RARITIES[self._up_to - 1]])
        ui.stepper(room.row(4, 42), tr("Up to and including"), rarity, self._turn)
        shown = doomed[:12]
        for box, item in zip(room.row(70, 48).spread(len(shown), 48, 7), shown, strict=True):
            draw_piece(ui, app, box, item.piece)
        gold = format_amount(app.profile.armoury.salvage_value(doomed))
        words = tr("Pieces: {count}, for {gold} gold", count=len(doomed), gold=gold)
        ui.text(words, room.row(142, 36), theme.HEADING.sized(26).coloured(theme.GOLD), "centre")
        ui.text(
            tr("What is worn or locked is never salvaged."), room.row(186, 30), theme.BODY, "centre"
        )
        no, yes = room.row(258, 46).spread(2, 280, 20)
        ui.button(yes, tr("Salvage"), partial(self._melt, doomed) if doomed else None, main=True)
        ui.button(no, tr("Cancel"), app.pop, "back")

    def _turn(self, step: int) -> None:
        self._up_to = min(max(self._up_to + step, 1), len(RARITIES))

    def _melt(self, items: list[InventoryItem]) -> None:
        self.app.profile.armoury.salvage([item.id for item in items])
        self.app.pop()
