"""Reforging an item's affix, and tempering a legendary."""

from functools import partial

from components.checkpoint import MIDDLE_ROLL
from game.profile import InventoryItem
from game.profile.store.state import ReforgeOffer
from game.ui.common.gear import affix_effect, affix_range
from game.ui.common.rewards.currency import draw_amounts, draw_wallet
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Paginator, Ui
from game.ui.screen import Screen
from game.ui.screens.armoury.item_details import HEADER_HEIGHT, draw_affix_title, draw_item_header
from systems.siege.gear_rolls import grade, is_named

FLASH_SECONDS = 0.6
ITEM_PANEL, ODDS_PANEL = Box(40, 124, 780, 518), Box(832, 124, 408, 518)


class ReforgeScreen(Screen):
    """It stays open, since one roll often leads to another."""

    delays_input, dim_alpha = True, 0.9

    def __init__(self, app: AppContext, item: InventoryItem) -> None:
        super().__init__(app)
        self._smithing, self.item, self._reforged_at = app.profile.smithing, item, -FLASH_SECONDS
        self._pages = Paginator("odds", 14, gap=2)
        self._reload()

    def draw(self, ui: Ui) -> None:
        app, piece, offer = self.app, self.item.piece, self.item.offer
        subtitle = tr("Pay to be offered another affix. You may keep the old one.")
        if offer:
            subtitle = tr("Keep the old affix, or take the new. The offer waits if you leave.")
        ui.heading(tr("Reforge"), subtitle, y=48)
        ui.panel(ITEM_PANEL, theme.RARITY[piece.rarity].dark, theme.NIGHT, 0.96)
        draw_item_header(ui, app, ITEM_PANEL, piece)
        ui.picture(icons.ANVIL, Box(ITEM_PANEL.right - 92, ITEM_PANEL.y + 12, 72, 72))
        area = ITEM_PANEL.inset(14, 0).row(HEADER_HEIGHT + 4, 348)
        if offer:
            self._draw_offer(ui, area, offer)
        else:
            self._draw_affixes(ui, area)
        if is_named(self.content, piece):
            self._draw_temper(ui, ITEM_PANEL.inset(14, 0).row(ITEM_PANEL.h - 58, 44))
        self._draw_odds(ui, ui.section(ODDS_PANEL, tr("What can come")))
        if not offer and self._smithing.reforge_price(self.item) > app.profile.gold:
            style = theme.BODY.coloured(theme.ORANGE)
            ui.text(tr("Not enough banked gold."), Box(340, 656, 600, 42), style, "centre")
        draw_wallet(ui, app, Box(1000, 656, 240, 42))
        self.draw_back_button(ui)

    def _draw_affixes(self, ui: Ui, area: Box) -> None:
        affixes, price = self.item.piece.rolled_affixes, self._smithing.reforge_price(self.item)
        step, possible = (
            min(area.h // len(affixes), 116),
            self._odds and price <= self.app.profile.gold,
        )
        for index, affix in enumerate(affixes):
            row = area.row(index * step, step - 8)
            action = partial(self._reforge, affix[0]) if possible else None
            _draw_target(ui, FocusTarget(f"affix {index}", row, action))
            self._draw_affix(ui, row.inset(16, 6).column(0, row.w - 160), affix, theme.CREAM)
            with ui.moved(alpha=1 if action else 0.4):
                draw_amounts(ui, self.app, row.right - 20, row.cy, price, None)

    def _draw_offer(self, ui: Ui, area: Box, offer: ReforgeOffer) -> None:
        old = offer.replaces, dict(self.item.piece.rolled_affixes)[offer.replaces]
        sides = (
            ("keep", tr("Keep the old"), old, theme.CREAM),
            ("take", tr("Take the new"), (offer.affix, offer.roll), theme.LIME),
        )
        cards = area.inset(0, 14).spread(2, 368, 16)
        for card, (name, label, affix, colour) in zip(cards, sides, strict=True):
            usable = affix[0] in self.content.affix
            choose = partial(self._choose, name == "take") if usable else None
            focused = _draw_target(ui, FocusTarget(name, card, choose))
            ui.picture(icon_of(entry_of(self.content, f"affix.{affix[0]}")), card.row(16, 72))
            self._draw_affix(ui, card.inset(16, 0).row(104, 140), affix, colour)
            style = theme.HEADING.coloured(theme.GOLD if focused else theme.MIST)
            ui.text(label, card.row(card.h - 56, 40), style, "centre")
        flash = 1 - theme.ease_out((self.age - self._reforged_at) / FLASH_SECONDS)
        ui.rect(cards[1].inset(2), theme.WHITE, flash * self.app.settings.flashes)

    def _draw_affix(self, ui: Ui, area: Box, affix: tuple[str, int], colour: theme.Colour) -> None:
        piece = self.item.piece
        draw_affix_title(ui, self.content, area.row(0, 28), piece, affix, colour)
        words = affix_effect(self.content, affix[0], grade(piece), affix[1]).words
        ui.text(words, area.row(28, area.h - 28), theme.BODY.sized(18), wrap=True)

    def _draw_temper(self, ui: Ui, row: Box) -> None:
        price = tr("{gold} gold", gold=format_amount(self.content.progress.armoury.temper))
        temper = self._temper if self._can_temper else None
        ui.button(row.column(-270), tr("Temper"), temper, "interact", price)
        text = tr(
            "Adds an item level, up to {level}: the best that you have cleared.",
            level=self._temper_limit,
        )
        ui.text(text, row.column(0, row.w - 284), theme.SMALL, wrap=True)

    def _draw_odds(self, ui: Ui, area: Box) -> None:
        content, rarity = self.content, grade(self.item.piece)
        if not self._odds:
            ui.text(tr("No other affix fits this piece."), area, theme.BODY, "centre", wrap=True)
        for row, (name, chance) in self._pages.cells(ui, area, list(self._odds.items())):
            tip = partial(self._odds_tooltip, name)
            ui.focusable(FocusTarget(f"odds {name}", row, tip=tip))
            ui.text(content.affix[name].name, row.column(8, 170), theme.BODY.sized(17))
            ends = affix_range(content, name, rarity)
            ui.text(" – ".join(ends or ()), row.column(180, 130), theme.SMALL, "centre")
            ui.text(f"{chance:.0%}", row.column(-58, 50), theme.LABEL.coloured(theme.GOLD), "right")

    def _odds_tooltip(self, name: str) -> Tooltip:
        return affix_effect(self.content, name, grade(self.item.piece), MIDDLE_ROLL)

    def _reload(self) -> None:
        items = self.app.profile.armoury.newest_first()
        self.item = next((item for item in items if item.id == self.item.id), self.item)
        self._odds = self._smithing.reforge_odds(self.item)
        self._can_temper = self._smithing.can_temper(self.item)
        self._temper_limit = self._smithing.temper_limit()

    def _reforge(self, affix: str) -> None:
        offer, self._reforged_at = self._smithing.reforge(self.item.id, affix), self.age
        self.app.audio.play_cue("unlock" if offer else "denied")
        self._reload()
        self.focus.name = "keep"
        # A double press must not answer an offer that has not been read.
        self.restart_input_delay()

    def _choose(self, take_new: bool) -> None:
        if offer := self.item.offer:
            self.focus.name = f"affix {self.item.piece.affixes.index(offer.replaces)}"
        self._smithing.choose(self.item.id, take_new)
        self._reload()
        self.restart_input_delay()

    def _temper(self) -> None:
        self.app.audio.play_cue("unlock" if self._smithing.temper(self.item.id) else "denied")
        self._reload()


def _draw_target(ui: Ui, target: FocusTarget) -> bool:
    """Draws a panel that can be pressed, and returns whether it has the focus."""
    focused = ui.focus.add(target)
    ui.panel(
        target.box,
        *(
            (theme.GOLD, theme.mix(theme.PANEL, theme.WOOD, 0.3))
            if focused
            else (theme.SLATE, theme.PANEL)
        ),
    )
    return focused
