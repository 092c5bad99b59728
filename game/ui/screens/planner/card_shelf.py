"""The planner's grid of cards or wares, and the details of the one in focus."""

from functools import partial

from data.content import Content
from data.hero_kit import own_perks
from data.schema.fields import RARITIES
from game.profile.planner import MOST_PINNED, ingredients
from game.ui.common.locked_cards import card_tooltip_with_lock, draw_card_with_lock
from game.ui.common.plans import draw_pin
from game.ui.context import AppContext
from game.ui.i18n.content_text import RARITY_LABELS, kind_label
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.text_layout import TextSpan
from game.ui.kit.widgets import Paginator, Ui

GRID_WIDTH, ROWS, COLUMNS = 572, 7, 10


class CardShelf:
    def __init__(self, app: AppContext, kinds: tuple[str, ...]) -> None:
        self._app, self._planner, codex = app, app.profile.planner, app.profile.collection.codex()
        keys = (entry.key for kind in kinds for entry in codex[kind])
        self._all = self._listed = sorted(keys, key=partial(_rarity_order, app.content))
        self._pages, self._shown = Paginator("cards", ROWS, COLUMNS), next(iter(self._all), None)
        self._narrowed = False
        self._details: tuple[str | None, tuple[TextSpan, ...]] = None, ()

    def draw(self, ui: Ui, box: Box) -> None:
        grid, pinned = box.column(0, GRID_WIDTH), self._planner.plan.cards
        label = tr("Only what suits the plan")
        ui.switch(grid.row(0, 38), label, self._narrowed, self._toggle_narrowed, name="narrow")
        if not self._listed:
            ui.text(tr("None"), grid, theme.BODY, "centre")
        for cell, key in self._pages.cells(ui, grid.row(52, grid.h - 56), self._listed):
            draw_card_with_lock(ui, self._app, cell, key)
            if key in pinned:
                ui.panel(cell, theme.SKY, None)
                draw_pin(ui, cell)
            if ui.focus.add(FocusTarget(key, cell, partial(self._toggle, key))):
                self._shown = key
                ui.focus_ring(cell)
        if self._shown:
            self._draw_details(ui, box.column(GRID_WIDTH + 18), self._shown)

    def _draw_details(self, ui: Ui, box: Box, key: str) -> None:
        content = self._app.content
        entry = content.entry(key)
        colours, art = rarity_colours(entry), box.row(0, 116)
        ui.rect(art, theme.mix(colours.dark, theme.INK, 0.6))
        ui.shape("glow", art, colours.main, 0.5, light=True)
        ui.rays(art, colours.main, 0.25, ui.time * 0.1)
        ui.picture(icon_of(entry), art.inset(10))
        ui.text(entry.name, box.row(122, 32), theme.HEADING.sized(24), "centre")
        rarity = getattr(entry, "rarity", None)
        kind = [*([tr(RARITY_LABELS[rarity])] if rarity else []), kind_label(content, key)]
        ui.text("  ·  ".join(kind), box.row(154, 22), theme.LABEL.coloured(colours.light), "centre")
        if self._details[0] != key:
            self._details = key, self._words(key)
        ui.text(self._details[1], box.row(186, box.h - 186), theme.BODY.sized(18), wrap=True)

    def _words(self, key: str) -> tuple[TextSpan, ...]:
        content, described = self._app.content, card_tooltip_with_lock(self._app, key).words
        words: list[TextSpan]
        words = [(described, None)] if isinstance(described, str) else [*described]
        owners = (hero.name for n, hero in content.hero.items() if key in own_perks(content, n))
        words += [("\n" + tr("{name} only", name=name), theme.GOLD) for name in owners]
        lists = {
            tr("Evolution"): [content.cards[part].name for part in ingredients(content, key)],
            tr("Builds"): [build.name for build in content.build.values() if key in build.cards],
        }
        for title, names in lists.items():
            if names:
                words += [(f"\n{title}  ", theme.SKY), ("  ·  ".join(names[:4]), theme.MIST)]
        return tuple(words)

    def _toggle(self, key: str) -> None:
        if not self._planner.toggle(key):
            self._app.refuse(tr("A plan holds at most {count}.", count=MOST_PINNED), 3)

    def _toggle_narrowed(self) -> None:
        """The list does not follow later pins, so that nothing moves under the player's hand."""
        self._narrowed = not self._narrowed
        self._listed = self._planner.suiting(self._all) if self._narrowed else self._all
        self._pages = Paginator("cards", ROWS, COLUMNS)


def _rarity_order(content: Content, key: str) -> tuple[bool, int]:
    entry = content.entry(key)
    return bool(getattr(entry, "evolves", None)), RARITIES.index(getattr(entry, "rarity", "common"))
