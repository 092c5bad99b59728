"""One seat's visit to the merchant. The gold is the party's."""

from functools import partial

from components.choices import Answer, RelicOffer, ShopChoice, Ware
from game.ui.common.card_icons import card_tooltip
from game.ui.common.seat_widgets import draw_small_button
from game.ui.i18n.content_text import description_text, drawback_text
from game.ui.i18n.formatting import format_amount, format_seconds
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.forget_panel import REASONS, consequences
from game.ui.screens.choices.party.panel import (
    BUTTON_HEIGHT,
    DESCRIPTION,
    GAP,
    ChoicePanel,
    Option,
)
from game.ui.screens.choices.shop import WARE_COLOURS

GRID_HEIGHT = 260


class ShopPanel(ChoicePanel):
    forgetting = False
    _asked: int | None = None
    """The card that one more press would forget."""

    @property
    def choice(self) -> ShopChoice:
        assert isinstance(self.run.choice, ShopChoice)
        return self.run.choice

    @property
    def title(self) -> str:
        return tr("Forget a card") if self.forgetting else tr("THE MERCHANT")

    def back(self) -> bool:
        was, self.forgetting, self._asked, self.selected = self.forgetting, False, None, 0
        return was

    def draw(self, ui: Ui, area: Box) -> None:
        step = BUTTON_HEIGHT + GAP
        last = area.row(area.h - BUTTON_HEIGHT, BUTTON_HEIGHT)
        if self.forgetting:
            self._draw_cards(ui, area.row(0, area.h - step))
            draw_small_button(ui, last, tr("Back"), self.back, "back", "back")
            return
        choice = self.choice
        options = [self._ware(slot, ware) for slot, ware in enumerate(choice.wares)]
        options += [self._relic(choice.relic)] if choice.relic else []
        self.draw_options(ui, area.row(0, area.h - 2 * step), options, short=True)
        refresh, forget = last.shifted(0, -step).spread(2, (area.w - GAP) // 2, GAP)
        label = (f"{tr('Refresh')} ", None), (format_amount(choice.refresh_price), theme.GOLD)
        draw_small_button(ui, refresh, label, self.offer(Answer("refresh")), "reroll", "refresh")
        begin = self._begin_forgetting if choice.forgets and choice.cards else None
        draw_small_button(ui, forget, tr("Forget"), begin, "banish", "forget")
        draw_small_button(ui, last, tr("Leave"), self.offer(Answer("leave")), "back", "leave")

    def _price(self, gold: int, answer: Answer) -> tuple[str, theme.Colour]:
        colour = theme.GOLD if self.run.can(answer) else theme.DANGER
        return tr("{gold} gold", gold=format_amount(gold)), colour

    def _ware(self, slot: int, ware: Ware) -> Option:
        content, answer = self.app.content, Answer("buy", slot)
        buff, held = content.buff[ware.buff], f"buff.{ware.buff}" in self.view.effects.active
        lasts = tr("Lasts {time}", time=format_seconds(buff.seconds)) if buff.seconds else ""
        subtitle = self._price(ware.price, answer), (f"  {tr('Active')}" * held, theme.LIME)
        words = *description_text(content, buff), (f"\n{lasts}", None)
        return Option(icon_of(buff), WARE_COLOURS, buff.name, subtitle, words, self.offer(answer))

    def _relic(self, offer: RelicOffer) -> Option:
        content, answer = self.app.content, Answer("buy_relic")
        relic = content.relic[offer.relic]
        price = (tr("SOLD"), theme.MINT) if offer.sold else self._price(offer.price, answer)
        words = (
            (f"{tr('GIFT')}  ", theme.LIME),
            *description_text(content, relic),
            (f"\n{tr('DRAWBACK')}  ", theme.DANGER),
            *drawback_text(content, relic),
        )
        subtitle = price, (f"  {tr('Relic')}", None)
        return Option(icon_of(relic), theme.RELIC, relic.name, subtitle, words, self.offer(answer))

    def _begin_forgetting(self) -> None:
        self.forgetting, self.selected = True, 0

    def _draw_cards(self, ui: Ui, area: Box) -> None:
        content, quotes = self.app.content, self.choice.cards
        step = next((s for s in (48, 36) if (area.w // s) * (GRID_HEIGHT // s) >= len(quotes)), 26)
        for slot, quote in enumerate(quotes):
            row, column = divmod(slot, int(area.w // step))
            cell = Box(area.x + 2 + column * step, area.y + 2 + row * step, step - 6, step - 6)
            tint = theme.STEEL if quote.why_kept else theme.WHITE
            ui.slot(cell, icon_of(content.cards[quote.key]), tint=tint)
            press = None if quote.why_kept else partial(self._forget, slot)
            if ui.focus.add(FocusTarget(f"forget {quote.key}", cell, press)):
                ui.focus_ring(cell)
                self.selected, self._asked = slot, self._asked if self._asked == slot else None
        self._draw_quote(ui, area.row(GRID_HEIGHT + GAP, area.h - GRID_HEIGHT - GAP))

    def _draw_quote(self, ui: Ui, box: Box) -> None:
        content, (key, gold, why_kept) = self.app.content, self.choice.cards[self.selected]
        ui.panel(box, theme.INK, theme.INK)
        area, tip = (
            box.inset(8, 4),
            card_tooltip(content, key, self.view.build.levels[key], self.view),
        )
        ui.text(tip.title, area.row(0, 26), theme.HEADING.sized(20))
        ui.text(tip.words, area.row(28, 96), DESCRIPTION, wrap=True)
        if why_kept:
            terms, colour = tr(REASONS[why_kept]), theme.DANGER
        elif self._asked is None:
            terms = tr("He pays {gold} gold. It will not be dealt again in this run.", gold=gold)
            terms, colour = " ".join([terms, *consequences(content, self.view, key)]), theme.GOLD
        else:
            terms, colour = tr("Press again to forget it."), theme.DANGER
        ui.text(terms, area.row(128, area.h - 128), DESCRIPTION.coloured(colour), wrap=True)

    def _forget(self, slot: int) -> None:
        if self._asked == slot:
            self.back()
            self.give(Answer("forget", slot))
        else:
            self._asked = slot
