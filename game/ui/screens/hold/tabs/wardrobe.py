"""Skins, titles and frames: trying them on, buying and wearing them."""

from functools import partial

from game.ui.common.rewards.cosmetics import frame_ramp, hero_sprite
from game.ui.common.rewards.currency import money
from game.ui.common.rewards.purchases import offer_to_buy, ways_to
from game.ui.common.rewards.widgets import bust, padlock, worn_title
from game.ui.common.run_options import usual
from game.ui.common.tabbed_screen import Tab
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.tabs import tabs
from game.ui.kit.widgets import Paginator, Ui

RAILS = {"skin": phrase("Skins"), "title": phrase("Titles"), "frame": phrase("Frames")}


class WardrobeTab(Tab):
    label, icon = phrase("Wardrobe"), icons.COAT

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._hero = usual(app, "hero")
        self._open(next(iter(RAILS)))

    def read(self) -> None:
        collection = self.profile.collection
        self._locks = {
            key: collection.unlock_options(key) for key in collection.cosmetics(self._kind)
        }

    def draw(self, ui: Ui, box: Box) -> None:
        rail = box.column(0, 820)
        ui.panel(rail, theme.SLATE, theme.NIGHT, 0.96)
        labels = {kind: tr(label) for kind, label in RAILS.items()}
        tabs(ui, rail.inset(18, 0).row(14, 36), "rail", labels, self._kind, self._open)
        room = rail.inset(18, 0).row(64, box.h - 76)
        for place, key in self._pages.cells(ui, room, self._keys):
            self._hanger(ui, place, key)
        self._mirror(ui, box.column(832))

    def _open(self, kind: str) -> None:
        self._kind = kind
        self._pages = Paginator("wardrobe", *((9, 3) if kind == "title" else (3, 6)), gap=8)
        self.read()

        def nearness(key: str) -> int:
            lock = self._locks[key]
            return 0 if not lock else 1 if lock.gems or lock.gold else 2

        self._keys = sorted(self._locks, key=nearness)
        self._tried = next(filter(self._worn, self._keys), next(iter(self._keys), ""))

    def _slots(self, key: str) -> list[str]:
        if self._kind != "skin":
            return [self._kind]
        return [f"hero.{hero}" for hero in self.content.entry(key).heroes]

    def _worn(self, key: str) -> bool:
        return any(self.profile.collection.worn(slot) == key for slot in self._slots(key))

    def _press(self, key: str) -> None:
        collection = self.profile.collection
        if not collection.owns(key):
            offer_to_buy(self.app, key, partial(self._press, key))
            return
        wanted = None if self._worn(key) else key
        for slot in self._slots(key):
            collection.wear(slot, wanted)
        self.read()

    def _hanger(self, ui: Ui, box: Box, key: str) -> None:
        app, entry, lock, worn = (
            self.app,
            self.content.entry(key),
            self._locks[key],
            self._worn(key),
        )
        if focused := ui.focus.add(FocusTarget(key, box, partial(self._press, key))):
            self._tried = key
        edge = theme.GOLD if focused else theme.GREEN if worn else theme.SLATE
        ui.panel(
            box, theme.PANEL if lock and not focused else edge, theme.INK if lock else theme.PANEL
        )
        if self._kind == "title":
            state = box.column(-76, 66)
            with ui.moved(alpha=0.6 if lock else 1):
                worn_title(ui, app, box.column(8, box.w - 86), key, 18)
        else:
            art, state = Box.around(box.cx, box.y + 46, 72, 72), box.inset(26, 0).row(112, 24)
            if self._kind == "skin":
                ui.picture(hero_sprite(app, entry.heroes[0], key), art.inset(-4))
            else:
                ui.ornate_frame(art.inset(4), frame_ramp(app, key))
            style = theme.HEADING.sized(17).coloured(theme.MIST if lock else theme.CREAM)
            ui.text(entry.name, box.inset(5, 0).row(86, 24), style, "centre")
        if worn:
            ui.tag(state.cx, state.cy, tr("Worn"), theme.LIME)
        elif lock and (lock.gems or lock.gold):
            money(ui, app, state.right - 6, state.cy, None if lock.gems else lock.gold, lock.gems)
        elif lock:
            padlock(ui, state.cx, state.cy)

    def _mirror(self, ui: Ui, box: Box) -> None:
        """The player as they would look in what has the focus."""
        app, key, room = self.app, self._tried, box.inset(22, 0)
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        on = {slot: self.profile.collection.worn(slot) for slot in ("title", "frame")}
        on[self._kind] = key or None
        hero = self.content.entry(key).heroes[0] if on.get("skin") else self._hero
        ui_renderer = Box.around(box.cx, box.y + 144, 236, 236)
        bust(ui, app, ui_renderer, hero_sprite(app, hero, on.get("skin")), on["frame"])
        worn_title(ui, app, room.row(272, 34), on["title"], 24)
        if not key:
            return
        ui.shape("fade_right", room.row(318, 2), theme.BRONZE)
        ui.text(self.content.entry(key).name, room.row(330, 40), theme.NAME, "centre")
        wearer = self.content.hero[hero].name if on.get("skin") else ""
        ui.text(wearer, room.row(370, 22), theme.LABEL, "centre")
        if lock := self._locks[key]:
            words = "\n".join(ways_to(self.content, key, lock))
        else:
            words = tr("Press to take it off.") if self._worn(key) else tr("Press to wear it.")
        ui.text(words, room.row(396, 136), theme.BODY.sized(18), "centre", wrap=True)
