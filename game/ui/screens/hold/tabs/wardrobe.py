"""Skins, titles and frames: trying them on, buying and wearing them."""

from functools import partial

from game.ui.common.rewards.cosmetics import frame_colours, hero_sprite
from game.ui.common.rewards.currency import draw_amounts
from game.ui.common.rewards.purchases import confirm_purchase, unlock_instructions
from game.ui.common.rewards.widgets import draw_framed_portrait, draw_padlock, draw_worn_title
from game.ui.common.run_options import initial_choice
from game.ui.common.tabbed_screen import Tab
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui

KIND_LABELS = {"skin": phrase("Skins"), "title": phrase("Titles"), "frame": phrase("Frames")}


class WardrobeTab(Tab):
    label, icon = phrase("Wardrobe"), icons.COAT

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._hero = initial_choice(app, "hero")
        self._open(next(iter(KIND_LABELS)))

    def reload(self) -> None:
        collection = self.profile.collection
        self._locks = {
            key: collection.unlock_options(key) for key in collection.cosmetics(self._kind)
        }

    def draw(self, ui: Ui, box: Box) -> None:
        grid = box.column(0, 820)
        ui.panel(grid, theme.SLATE, theme.NIGHT, 0.96)
        labels = {kind: tr(label) for kind, label in KIND_LABELS.items()}
        tabs(ui, grid.inset(18, 0).row(14, 36), "rail", labels, self._kind, self._open)
        area = grid.inset(18, 0).row(64, box.h - 76)
        for cell, key in self._pages.cells(ui, area, self._keys):
            self._draw_item(ui, cell, key)
        self._draw_preview(ui, box.column(832))

    def _open(self, kind: str) -> None:
        self._kind = kind
        self._pages = Paginator("wardrobe", *((9, 3) if kind == "title" else (3, 6)), gap=8)
        self.reload()

        def sort_key(key: str) -> int:
            lock = self._locks[key]
            return 0 if not lock else 1 if lock.gems or lock.gold else 2

        self._keys = sorted(self._locks, key=sort_key)
        self._previewed = next(filter(self._is_worn, self._keys), next(iter(self._keys), ""))

    def _slots(self, key: str) -> list[str]:
        if self._kind != "skin":
            return [self._kind]
        return [f"hero.{hero}" for hero in self.content.entry(key).heroes]

    def _is_worn(self, key: str) -> bool:
        return any(self.profile.collection.worn(slot) == key for slot in self._slots(key))

    def _press(self, key: str) -> None:
        collection = self.profile.collection
        if not collection.owns(key):
            confirm_purchase(self.app, key, partial(self._press, key))
            return
        wanted = None if self._is_worn(key) else key
        for slot in self._slots(key):
            collection.wear(slot, wanted)
        self.reload()

    def _draw_item(self, ui: Ui, box: Box, key: str) -> None:
        app = self.app
        entry = self.content.entry(key)
        lock = self._locks[key]
        worn = self._is_worn(key)
        if focused := ui.focus.add(FocusTarget(key, box, partial(self._press, key))):
            self._previewed = key
        edge = theme.GOLD if focused else theme.GREEN if worn else theme.SLATE
        ui.panel(
            box, theme.PANEL if lock and not focused else edge, theme.INK if lock else theme.PANEL
        )
        if self._kind == "title":
            state = box.column(-76, 66)
            with ui.moved(alpha=0.6 if lock else 1):
                draw_worn_title(ui, app, box.column(8, box.w - 86), key, 18)
        else:
            art, state = Box.around(box.cx, box.y + 46, 72, 72), box.inset(26, 0).row(112, 24)
            if self._kind == "skin":
                ui.picture(hero_sprite(app, entry.heroes[0], key), art.inset(-4))
            else:
                ui.ornate_frame(art.inset(4), frame_colours(app, key))
            style = theme.HEADING.sized(17).coloured(theme.MIST if lock else theme.CREAM)
            ui.text(entry.name, box.inset(5, 0).row(86, 24), style, "centre")
        if worn:
            ui.tag(state.cx, state.cy, tr("Worn"), theme.LIME)
        elif lock and (lock.gems or lock.gold):
            draw_amounts(
                ui, app, state.right - 6, state.cy, None if lock.gems else lock.gold, lock.gems
            )
        elif lock:
            draw_padlock(ui, state.cx, state.cy)

    def _draw_preview(self, ui: Ui, box: Box) -> None:
        """Draws the hero wearing the focused item."""
        app, key, area = self.app, self._previewed, box.inset(22, 0)
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        on = {slot: self.profile.collection.worn(slot) for slot in ("title", "frame")}
        on[self._kind] = key or None
        hero = self.content.entry(key).heroes[0] if on.get("skin") else self._hero
        portrait = Box.around(box.cx, box.y + 144, 236, 236)
        draw_framed_portrait(ui, app, portrait, hero_sprite(app, hero, on.get("skin")), on["frame"])
        draw_worn_title(ui, app, area.row(272, 34), on["title"], 24)
        if not key:
            return
        ui.shape("fade_right", area.row(318, 2), theme.BRONZE)
        ui.text(self.content.entry(key).name, area.row(330, 40), theme.NAME, "centre")
        wearer = self.content.hero[hero].name if on.get("skin") else ""
        ui.text(wearer, area.row(370, 22), theme.LABEL, "centre")
        if lock := self._locks[key]:
            text = "\n".join(unlock_instructions(self.content, key, lock))
        else:
            text = tr("Press to take it off.") if self._is_worn(key) else tr("Press to wear it.")
        ui.text(text, area.row(396, 136), theme.BODY.sized(18), "centre", wrap=True)
