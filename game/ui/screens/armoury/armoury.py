"""The inventory, which compares the selected item with the equipped one."""

from functools import partial
from operator import itemgetter

from data.schema.siege.gear import Slot
from game.profile import InventoryItem
from game.ui.common.gear import SLOT_NAMES, draw_piece, piece_name, piece_tooltip
from game.ui.common.rewards.currency import draw_wallet
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.tabs import adjacent_option, tabs
from game.ui.kit.widgets import Paginator, Ui
from game.ui.routes.armoury import BulkSalvageRoute, OutfitsRoute, ReforgeRoute
from game.ui.routes.dialogs import QuestionRoute
from game.ui.screen import Screen
from game.ui.screens.armoury.equipped import draw_empty_slot, gear_effects
from game.ui.screens.armoury.item_details import draw_item_details, set_text
from game.ui.screens.armoury.item_query import (
    ALL,
    FILTER_LABELS,
    SORT_LABELS,
    ItemQuery,
    is_upgrade,
)
from systems.siege.gear_effects import set_counts

ROWS, COLUMNS = 6, 7


class ArmouryScreen(Screen):
    """Keys select the item that they move to, and act on it by shortcuts. The mouse selects by a
    click, so that it can cross other items on its way to a button."""

    dim_alpha = 0.86

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._armoury, self._query = app.profile.armoury, ItemQuery()
        self._pages, self._seen = Paginator("pieces", ROWS, COLUMNS), set[str]()
        self.item: InventoryItem | None = None
        self._shown: list[InventoryItem] = []
        self.resume()

    def resume(self) -> None:
        """Reloads the items. If the selected one is gone, the next is selected."""
        place = self._shown.index(self.item) if self.item in self._shown else 0
        self._items, self._worn = self._armoury.newest_first(), self._armoury.worn()
        self._spare = {item.id for item in self._armoury.salvageable()}
        self._unavailable = self._armoury.unavailable_count
        self._shown = self._query.select(self.content, self._items, self._worn)
        same = [item for item in self._shown if self.item and item.id == self.item.id]
        self.item = next(iter(same or self._shown[place:] or self._shown[-1:]), None)
        self.focus.name = self.item.id if self.item else None
        if self.item:
            self._pages.show(self._shown.index(self.item))

    def on_close(self) -> None:
        if self._seen:
            self._armoury.mark_seen(self._seen)

    def capture(self, control: Control) -> bool:
        """Swallows a salvage shortcut that is refused, which would move the focus to its button."""
        refused = "banish" in self.app.bindings.commands(control) and not self._is_spare(self.item)
        if refused:
            self.app.audio.play_cue("denied")
        return refused

    def command(self, name: str) -> bool:
        """Fast-forward's key goes to the first item of the next page."""
        if name != "hurry" or not self.item:
            return False
        size = ROWS * COLUMNS
        first = (self._shown.index(self.item) // size + 1) * size
        self.item = self._shown[first if first < len(self._shown) else 0]
        self.resume()
        return True

    def draw(self, ui: Ui) -> None:
        ui.heading(tr("Armoury"), y=42)
        self._draw_inventory(ui, Box(40, 88, 420, 554))
        if self.item:
            self._draw_comparison(ui, Box(472, 88, 768, 554), self.item)
        else:
            box = Box(472, 88, 768, 554)
            ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
            ui.picture(icons.LOOT, Box.around(box.cx, box.cy - 60, 120, 120), alpha=0.6)
            text = tr("Elites and bosses drop gear in a Siege. Retreat or win to keep all of it.")
            text = tr("No piece matches these filters.") if self._items else text
            ui.text(text, box.inset(120, 0).row(300, 80), theme.BODY.sized(21), "centre", wrap=True)
        bulk = self._salvage_many if self._items else None
        ui.button(Box(222, 656, 238, 42), tr("Salvage many"), bulk)
        outfits = partial(self.app.router.push, OutfitsRoute()) if self._items else None
        ui.button(Box(1054, 24, 186, 42), tr("Outfits"), outfits, "sally")
        self._draw_effects(ui, Box(472, 656, 516, 42))
        draw_wallet(ui, self.app, Box(1000, 656, 240, 42))
        self.draw_back_button(ui)

    def _draw_inventory(self, ui: Ui, box: Box) -> None:
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        area = box.inset(16, 0)
        labels = {ALL: tr("All")} | {slot: tr(name) for slot, name in SLOT_NAMES.items()}
        tabs(ui, area.row(12, 34), "kind", labels, self._query.slot, self._open)
        self._draw_query(ui, area.row(52, 96))
        gaps = -len(self._shown) % (ROWS * COLUMNS) if self._shown else ROWS * COLUMNS
        for cell, item in self._pages.cells(ui, area.row(158, 360), [*self._shown, *[None] * gaps]):
            if item:
                self._draw_cell(ui, cell, item)
            else:
                ui.slot(cell, None)
        held, capacity = len(self._items), self.content.progress.armoury.room
        text = tr("Pieces: {count} of {most}", count=held, most=capacity)
        if self._unavailable:
            text += "  ·  " + tr("{count} more wait for a pack", count=self._unavailable)
        style = theme.SMALL.coloured(theme.DANGER if held >= capacity else theme.MIST)
        if len(self._shown) < held:
            text = tr("{count} shown", count=len(self._shown)) + "  ·  " + text
        ui.text(text, area.row(522, 26), style, "centre")
        if len(self._shown) > ROWS * COLUMNS:
            ui.keycap(area.cx + 92, area.y + 506, "hurry", anchor=0)

    def _draw_query(self, ui: Ui, box: Box) -> None:
        held = {name for item in self._items for name in item.piece.affixes} | {self._query.affix}
        affixes = {name: affix.name for name, affix in self.content.affix.items() if name in held}
        rows = {
            "sort": (tr("Sort"), {name: tr(label) for name, label in SORT_LABELS.items()}),
            "show": (tr("Show"), {name: tr(label) for name, label in FILTER_LABELS.items()}),
            "affix": (
                tr("Affix"),
                {ALL: tr("All")} | dict(sorted(affixes.items(), key=itemgetter(1))),
            ),
        }
        for index, (field, (label, options)) in enumerate(rows.items()):
            turn = partial(self._turn, field, list(options))
            value = options[getattr(self._query, field)]
            ui.stepper(box.row(index * 33, 30), label, value, turn, split=0.26, name=field)

    def _draw_cell(self, ui: Ui, box: Box, item: InventoryItem) -> None:
        if ui.focus.add(FocusTarget(item.id, box, partial(self._wear, item))):
            self.item = item
        tooltip = None if item is self.item else partial(piece_tooltip, self.content, item.piece)
        pick = FocusTarget(
            f"pick {item.id}", box, partial(self._select, item), tip=tooltip, mouse_only=True
        )
        pointed = ui.focus.add(pick)
        draw_piece(ui, self.app, box, item.piece)
        if pointed or ui.focus.name == item.id:
            ui.focus_ring(box)
        if item is self.item:
            ui.panel(box.inset(-4), theme.WHITE, None)
        if self._is_worn(item):
            ui.rect(strip := box.row(box.h - 15, 17), theme.GOLD)
            ui.text(
                tr("Worn"), strip.inset(-6, -4), theme.LABEL.sized(14).coloured(theme.INK), "centre"
            )
        elif item.new:
            ui.gem(box.x + 6, box.y + 6, 10, theme.WHITE)
        if is_upgrade(self.content, item, self._worn):
            ui.text(
                "+", Box(box.x + 1, box.bottom - 26, 20, 24), theme.HUD_LARGE.coloured(theme.LIME)
            )
        if item.new:
            self._seen.add(item.id)
        if item.locked:
            draw_padlock(ui, box.right - 12, box.bottom - 15)

    def _draw_comparison(self, ui: Ui, box: Box, item: InventoryItem) -> None:
        app, slot, wearing = self.app, self._slot(item), self._is_worn(item)
        left, right = box.row(0, 498).spread(2, 378, 12)
        equipped = None if wearing else self._worn.get(slot)
        rest = [worn.piece for other, worn in self._worn.items() if other != slot]
        rival = equipped.piece if equipped else None
        draw_item_details(ui, app, left, item.piece, rival, theme.LIME, rest)
        if equipped:
            draw_item_details(ui, app, right, equipped.piece, item.piece, theme.ORANGE, rest)
            ui.tag(right.right - 12, right.y, tr("Worn"), theme.GOLD, 1)
        else:
            self._draw_equipped(ui, right)
        if wearing or item.new:
            badge = (tr("Worn"), theme.GOLD) if wearing else (tr("NEW"), theme.WHITE)
            ui.tag(left.right - 12, left.y, *badge, 1)
        cells = box.row(510, 44).spread(4, 186, 8)
        reforge = partial(self._reforge, item) if item.piece.affixes else None
        salvage = partial(self._salvage, item) if self._is_spare(item) else None
        label = tr("Take off") if wearing else tr("Wear")
        ui.button(
            cells[0],
            label,
            partial(self._wear, item),
            main=True,
            name="wear",
            confirms=self.focus.name == item.id,
        )
        ui.button(cells[1], tr("Reforge"), reforge, "reroll")
        ui.button(
            cells[2],
            tr("Unlock") if item.locked else tr("Lock"),
            partial(self._lock, item),
            "interact",
        )
        ui.button(cells[3], tr("Salvage"), salvage, "banish")

    def _draw_equipped(self, ui: Ui, box: Box) -> None:
        area = ui.section(box, tr("Worn"))
        for index, (slot, name) in enumerate(SLOT_NAMES.items()):
            row, item = area.row(10 + index * 92, 72), self._worn.get(slot)
            if item:
                draw_piece(ui, self.app, row.column(0, 72), item.piece)
            else:
                draw_empty_slot(ui, row.column(0, 72), slot)
            ui.text(tr(name), row.column(86).row(8, 22), theme.LABEL)
            text = piece_name(self.content, item.piece) if item else tr("None")
            colour = theme.RARITY[item.piece.rarity].light if item else theme.STEEL
            ui.text(text, row.column(86).row(30, 32), theme.HEADING.coloured(colour))
        counts = set_counts(self.content, [item.piece.gear for item in self._worn.values()])
        if active := next((name for name, count in counts.items() if count > 1), None):
            bonus = set_text(self.content, active, counts[active])
            ui.text(bonus, area.row(290, 130), theme.BODY.sized(17), "centre", wrap=True)
            return
        text = tr("Gear works only in a Siege. Its item level comes from the depth where it drops.")
        ui.text(
            text, area.row(310, 110), theme.BODY.sized(17).coloured(theme.MIST), "centre", wrap=True
        )

    def _draw_effects(self, ui: Ui, box: Box) -> None:
        """Draws the gear's effects now, and with the selected item equipped."""
        ui.panel(box, theme.SLATE, theme.INK, 0.9)
        loadouts = (
            self._worn,
            self._worn | ({self._slot(self.item): self.item} if self.item else {}),
        )
        now, then = (
            gear_effects(self.content, [i.piece for i in item.values()]) for item in loadouts
        )
        for cell, (label, value, colour), (_, after, _) in zip(
            box.spread(3, 164, 4), now, then, strict=True
        ):
            ui.text(label, cell.row(2, 18), theme.LABEL.sized(14), "centre")
            text = value if value == after else f"{value} → {after}"
            ui.text(text, cell.row(19, 21), theme.LABEL.sized(17).coloured(colour), "centre")

    def _slot(self, item: InventoryItem) -> Slot:
        return self.content.gear[item.piece.gear].slot

    def _is_worn(self, item: InventoryItem) -> bool:
        return any(worn.id == item.id for worn in self._worn.values())

    def _is_spare(self, item: InventoryItem | None) -> bool:
        return bool(item and item.id in self._spare)

    def _open(self, slot: str) -> None:
        self._query.slot, self.item = slot, None
        self.resume()
        self.focus.name = "kind"

    def _turn(self, field: str, options: list[str], step: int) -> None:
        setattr(self._query, field, adjacent_option(options, getattr(self._query, field), step))
        self.item = None
        self.resume()
        self.focus.name = field

    def _select(self, item: InventoryItem) -> None:
        self.item = item

    def _wear(self, item: InventoryItem) -> None:
        if self._is_worn(item):
            self._armoury.take_off(self._slot(item))
        else:
            self._armoury.equip(item.id)
        self.resume()

    def _lock(self, item: InventoryItem) -> None:
        self._armoury.lock(item.id, not item.locked)
        self.resume()

    def _reforge(self, item: InventoryItem) -> None:
        self.app.router.push(ReforgeRoute(item))

    def _salvage_many(self) -> None:
        self.app.router.push(BulkSalvageRoute())

    def _salvage(self, item: InventoryItem) -> None:
        def salvage_item() -> None:
            self._armoury.salvage([item.id])
            self.resume()

        name = piece_name(self.content, item.piece)
        gold = format_amount(self._armoury.salvage_value([item]))
        text = tr("Salvage {name} for {gold} gold?", name=name, gold=gold)
        self.app.router.push(QuestionRoute(name, text, tr("Salvage"), salvage_item))
