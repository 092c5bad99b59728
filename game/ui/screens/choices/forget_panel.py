"""The page of the shop on which the player chooses a card to forget."""

from collections.abc import Callable, Container
from functools import partial

from components.choices import CardQuote, WhyKept
from data.content import Content
from game.ui.common.card_icons import card_tooltip
from game.ui.common.plans import draw_pin
from game.ui.i18n.content_text import card_kind_label
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screens.choices.card_frame import draw_card_frame
from game.view import View

GRID, CARD = Box(110, 124, 700, 452), Box(840, 124, 330, 452)
REASONS: dict[WhyKept, str] = {
    "curse": phrase("A curse cannot be forgotten."),
    "spent": phrase("It has paid out already."),
    "catalyst": phrase("An evolution needs it."),
    "gift": phrase("He buys only what drafts deal."),
}


class ForgetPanel:
    def __init__(self, view: View, choose: Callable[[int], object]) -> None:
        """`choose` is given the card's slot."""
        self._view, self._choose = view, choose
        self._pages = Paginator("cards", rows=4, columns=8, gap=8)
        self._selected = 0

    def draw(
        self, ui: Ui, content: Content, quotes: tuple[CardQuote, ...], planned: Container[str]
    ) -> None:
        area = ui.section(GRID, tr("Your cards"))
        for cell, (slot, quote) in self._pages.cells(ui, area, list(enumerate(quotes))):
            self._draw_cell(ui, content, cell, quote)
            if quote.key in planned:
                draw_pin(ui, cell)
            press = None if quote.why_kept else partial(self._choose, slot)
            if ui.focus.add(FocusTarget(f"forget {quote.key}", cell, press)):
                self._selected = slot
                ui.focus_ring(cell)
        self._draw_card(ui, content, quotes[self._selected])

    def _draw_cell(self, ui: Ui, content: Content, cell: Box, quote: CardQuote) -> None:
        card, level = content.cards[quote.key], self._view.build.levels[quote.key]
        ui.panel(cell, theme.PANEL if quote.why_kept else rarity_colours(card).main)
        ui.picture(icon_of(card), cell.row(3, 56), alpha=0.35 if quote.why_kept else 1)
        if level > 1:
            ui.text(str(level), cell.inset(6, 0).row(4, 16), theme.HUD, "right")
        if not quote.why_kept:
            gold = theme.HUD.coloured(theme.GOLD)
            ui.text(f"+{format_amount(quote.gold)}", cell.row(cell.h - 23, 18), gold, "centre")

    def _draw_card(self, ui: Ui, content: Content, quote: CardQuote) -> None:
        card, level = content.cards[quote.key], self._view.build.levels[quote.key]
        colours = rarity_colours(card)
        area = draw_card_frame(
            ui, CARD, colours, "common", icon_of(card), card.name, False, art_height=120
        )
        kind = f"{card_kind_label(card)}  ·  {tr('Lv {level}', level=level)}"
        ui.text(kind, area.row(6, 22), theme.LABEL, "centre")
        text = card_tooltip(content, quote.key, level, self._view).words
        ui.text(text, area.row(30, 112), theme.BODY, "centre", wrap=True)
        if quote.why_kept:
            style = theme.BODY.coloured(theme.DANGER)
            ui.text(tr(REASONS[quote.why_kept]), area.row(area.h - 70, 60), style, "centre", True)
            return
        notes = "\n".join(consequences(content, self._view, quote.key))
        ui.text(notes, area.row(144, 64), theme.SMALL.coloured(theme.ORANGE), "centre", wrap=True)
        line = area.row(area.h - 44, 42)
        ui.panel(line, theme.INK, theme.INK)
        ui.text(tr("He pays"), line.inset(14, 0), theme.LABEL.sized(17))
        style = theme.HUD_LARGE.coloured(theme.GOLD)
        width = ui.text(format_amount(quote.gold), line.inset(14, 0), style, "right")
        ui.picture(coin_sprite(content), Box.around(line.right - width - 36, line.cy, 34, 34))


def consequences(content: Content, view: View, key: str) -> list[str]:
    """Returns what else forgetting this card would change."""
    bases = [base for base, evolution in view.build.evolved.items() if evolution == key]
    sets = (content.set[name] for name in view.build.sets)
    broken = [one.name for one in sets if not {key, *bases}.isdisjoint(one.pieces)]
    return [
        *([tr("Frees a skill slot.")] if key.startswith("skill.") else []),
        *(tr("{name} goes with it.", name=content.cards[base].name) for base in bases),
        *(tr("Breaks the set {name}.", name=name) for name in broken),
    ]
