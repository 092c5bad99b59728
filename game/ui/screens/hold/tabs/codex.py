"""All that has been met, and the recipes of the evolutions."""

from game.profile import CodexEntry
from game.ui.common.rewards.purchases import ways_to
from game.ui.common.rewards.widgets import padlock
from game.ui.common.tabbed_screen import FOOTER, Tab
from game.ui.context import AppContext
from game.ui.i18n.content_text import RARITY_LABELS, description_text, kind_label
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.tabs import tabs
from game.ui.kit.theme import rarity_colours
from game.ui.kit.widgets import Paginator, Ui

CHAPTERS = {
    "skills": (phrase("Skills"), ("skill",)),
    "evolutions": (phrase("Evolutions"), ()),
    "perks": (phrase("Perks"), ("perk", "enhancement", "set")),
    "monsters": (phrase("Monsters"), ("monster",)),
    "world": (phrase("The world"), ("hero", "landmark", "buff")),
    "siege": (phrase("Siege"), ("map", "tower", "gear", "affix")),
}
_GRIDS = {"evolutions": (6, 3), "perks": (6, 10), "monsters": (5, 8), "siege": (6, 9)}
UNKNOWN = "? ? ?"


class CodexTab(Tab):
    label, icon = phrase("Codex"), icons.BOOK

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._open(next(iter(CHAPTERS)))

    def read(self) -> None:
        kinds = self.profile.collection.codex()
        self._all = {page.key: page for pages in kinds.values() for page in pages}
        lock = self.profile.collection.lock
        self._locks = {key: lock(key) for key, page in self._all.items() if page.locked}
        self._chapters = {
            name: [page for kind in held for page in kinds[kind] if not _evolved(page)]
            for name, (_, held) in CHAPTERS.items()
        } | {"evolutions": list(filter(_evolved, kinds["skill"]))}
        for pages in self._chapters.values():
            pages.sort(key=lambda page: (not page.met, page.locked))

    def draw(self, ui: Ui, box: Box) -> None:
        shelf, pages = box.column(0, 780), self._chapters[self._chapter]
        ui.panel(shelf, theme.SLATE, theme.NIGHT, 0.96)
        labels = {name: tr(label) for name, (label, _) in CHAPTERS.items()}
        tabs(ui, shelf.inset(18, 0).row(14, 36), "chapter", labels, self._chapter, self._open)
        cells = self._pages.cells(ui, shelf.inset(18, 0).row(64, box.h - 76), pages)
        for place, page in cells:
            if self._chapter == "evolutions":
                ui.panel(place, theme.SLATE)
                self._recipe(ui, place.inset(10, 4), page.recipes[0], named=False)
            else:
                self._slot(ui, place, page.key)
            if ui.focus.add(FocusTarget(page.key, place)):
                self._reading = page.key
                ui.focus_ring(place)
        if cells:
            shown = {page.key: page for _, page in cells}
            self._leaf(ui, box.column(792), shown.get(self._reading, cells[0][1]))
        met = sum(page.met for page in self._all.values())
        words = tr("Met: {count} of {all}", count=met, all=len(self._all))
        ui.text(words, FOOTER, theme.BODY.coloured(theme.CREAM), "centre")

    def _open(self, chapter: str) -> None:
        self._chapter, self._reading = chapter, ""
        self._pages: Paginator = Paginator("codex", *_GRIDS.get(chapter, (4, 6)))

    def _met(self, key: str) -> bool:
        return key not in self._all or self._all[key].met

    def _figure(self, ui: Ui, box: Box, key: str, plain: bool = False) -> None:
        shown, entry = plain or self._met(key), self.content.entry(key)
        ui.picture(icon_of(entry), box, theme.WHITE if shown else theme.SLATE, silhouette=not shown)

    def _slot(self, ui: Ui, box: Box, key: str, plain: bool = False) -> None:
        shown = plain or self._met(key)
        edge = rarity_colours(self.content.entry(key)).dark if shown else theme.PANEL
        ui.panel(box, edge, theme.PANEL if shown else theme.INK)
        self._figure(ui, box.inset(1 if box.w < 60 else 4 if box.w < 100 else 16), key, plain)
        if key in self._all and self._all[key].locked:
            padlock(ui, box.right - 13, box.bottom - 15)

    def _recipe(self, ui: Ui, box: Box, recipe: tuple[str, str, str], named: bool) -> None:
        """What goes in is always shown, so that a recipe can be followed before it is met."""
        step = box.w / 3 if named else (box.w - 56) / 2
        left = box.x + (step / 2 if named else 28)
        for index, key in enumerate(recipe):
            x = round(left + index * step)
            self._slot(ui, Box.around(x, box.y + 30, 56, 56), key, plain=index < 2)
            if index < 2:
                sign = Box.around(x + step / 2, box.y + 30, 26, 30)
                ui.text("+→"[index], sign, theme.HEADING.coloured(theme.GOLD), "centre")
            if named:
                name = self.content.entry(key).name if index < 2 or self._met(key) else UNKNOWN
                words = Box.around(x, box.y + 78, step - 4, 38)
                ui.text(name, words, theme.LABEL.coloured(theme.SILVER), "centre", wrap=True)

    def _leaf(self, ui: Ui, box: Box, page: CodexEntry) -> None:
        content, entry = self.content, self.content.entry(page.key)
        ramp = rarity_colours(entry) if page.met else theme.RARITY["common"]
        ui.panel(box, ramp.dark, theme.NIGHT, 0.96)
        art, room = box.inset(4).row(0, 150), box.inset(22, 0)
        ui.rect(art, theme.mix(ramp.dark, theme.INK, 0.7))
        ui.rays(art, ramp.main, 0.35 if page.met else 0.1, ui.time * 0.1)
        self._figure(ui, art.inset(14), page.key)
        ui.text(entry.name if page.met else UNKNOWN, room.row(160, 40), theme.NAME, "centre")
        rarity = getattr(entry, "rarity", None)
        kinds = [tr(RARITY_LABELS[rarity])] if rarity else []
        kinds.append(kind_label(self.app.content, page.key))
        ui.text("  ·  ".join(kinds), room.row(200, 22), theme.LABEL.coloured(ramp.light), "centre")
        words = description_text(content, entry) if page.met else tr("You have not met this yet.")
        ui.text(words, room.row(224, 122), theme.BODY, "centre", wrap=True)
        if lock := self._locks.get(page.key):
            ways = "  ·  ".join([tr("Locked"), " ".join(ways_to(content, page.key, lock))])
            ui.text(
                ways, room.row(348, 44), theme.SMALL.coloured(theme.ORANGE), "centre", wrap=True
            )
        pieces = [content.entry(key).name for key in getattr(entry, "pieces", ())]
        ui.text("\n+ ".join(pieces), room.row(400, 120), theme.HEADING.sized(20), "centre", True)
        if page.recipes:
            recipe = page.recipes[int(ui.time / 3) % len(page.recipes)]
            ui.shape("fade_right", room.row(396, 2), theme.BRONZE)
            how = tr("A skill at its last level evolves with its perk.")
            ui.text(how, room.row(404, 26), theme.SMALL, "centre")
            self._recipe(ui, room.row(438, 100), recipe, named=True)


def _evolved(page: CodexEntry) -> bool:
    return any(page.key == evolution for _, _, evolution in page.recipes)
