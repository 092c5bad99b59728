"""One seat's draft."""

from collections.abc import Callable

from components.choices import Answer, DraftChoice, Drawback
from game.run import Run
from game.ui.common.seat_widgets import draw_small_button
from game.ui.context import AppContext
from game.ui.i18n import content_text, stat_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.text_layout import RichText, TextSpan
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.card_face import CardFace, numbers_text
from game.ui.screens.choices.party.panel import BUTTON_HEIGHT, GAP, ChoicePanel, Option
from game.ui.screens.choices.patron_line import PatronLines

LINE_HEIGHT, PATRON_HEIGHT = 19, 62


class DraftPanel(ChoicePanel):
    def __init__(self, app: AppContext, run: Run, give: Callable[[Answer], object]) -> None:
        super().__init__(app, run, give)
        self.banishing = False
        self._read_cards()

    @property
    def title(self) -> str:
        if self.banishing:
            return tr("Choose a card to take out of this run")
        return self.app.content.draft[self.choice.draft].name

    def back(self) -> bool:
        was, self.banishing = self.banishing, False
        return was

    def give(self, answer: Answer) -> None:
        super().give(answer)
        if answer.verb != "pick" and isinstance(self.run.choice, DraftChoice):
            self.banishing = False
            self._read_cards()
            self.app.audio.play_cue("reroll" if answer.verb == "reroll" else "banish")

    def draw(self, ui: Ui, area: Box) -> None:
        options = [self._option(slot, face) for slot, face in enumerate(self._faces)]
        cards = area.row(0, area.h - BUTTON_HEIGHT - GAP)
        rest = self.draw_options(ui, cards, options, short=bool(self._drawbacks))
        self._draw_details(ui, rest, min(self.selected, len(options) - 1))
        if self.app.content.draft[self.choice.draft].rerolls:
            self._draw_buttons(ui, area.row(area.h - BUTTON_HEIGHT, BUTTON_HEIGHT))

    def _read_cards(self) -> None:
        assert isinstance(self.run.choice, DraftChoice)
        self.choice, known = self.run.choice, self.app.profile.collection.ever_picked
        # The plan is the profile's, and so the first player's.
        marks = {} if self.view.hero.seat else self.app.profile.planner.marks()
        self._faces = [
            CardFace(self.view, card, known(card.key), marks.get(card.key))
            for card in self.choice.cards
        ]
        self._links = [face.links(self.app.content) for face in self._faces]
        self._drawbacks = self.view.drawbacks(self.choice)
        turn = self.run.tick + self.view.hero.seat
        self._patrons = PatronLines(self.app, [card.key for card in self.choice.cards], turn)

    def _option(self, slot: int, face: CardFace) -> Option:
        content, preview, rarity = self.app.content, face.preview, face.offer.rarity
        card = content.cards[face.offer.key]
        colours = rarity_colours(card, rarity)
        grade = tr("Curse") if colours is theme.CURSED else tr(content_text.RARITY_LABELS[rarity])
        kind = content_text.card_kind_label(card)
        kind = tr("Lv {level}", level=preview.level) if preview.level > 1 else kind
        telling = sorted(face.badges(), key=lambda badge: badge[0] == tr("NEW"))
        badges = [(f"  {text}", colour) for text, colour in telling[:1]]
        words = content_text.description_text(content, card, preview.described_at, preview.numbers)
        return Option(
            icon_of(card),
            theme.CURSED if self.banishing else colours,
            content_text.name_at(card, rarity),
            ((f"{grade} · {kind}", None), *badges),
            words + self._drawback_text(self._drawbacks[slot]) if self._drawbacks else words,
            self.offer(Answer("banish" if self.banishing else "pick", slot)),
        )

    def _drawback_text(self, drawback: Drawback) -> tuple[TextSpan, ...]:
        status = self.app.content.status[drawback.status]
        words = content_text.description_text(self.app.content, status, drawback.stacks)
        return (f"\n{status.name}  ", theme.DANGER), *words

    def _draw_details(self, ui: Ui, area: Box, slot: int) -> None:
        """What the selected card would change, what it combines with and what its patron says,
        as far as they fit."""
        content, style = self.app.content, theme.SMALL.sized(14)
        lines: list[tuple[RichText, RichText]] = [
            (stat_text.change_label(content, change), numbers_text(change))
            for change in self._faces[slot].rows()
        ]
        lines += [(((link.label, link.colour),), "") for link in self._links[slot]]
        for index, (label, numbers) in enumerate(lines[: int(area.h // LINE_HEIGHT)]):
            line = area.row(index * LINE_HEIGHT, LINE_HEIGHT)
            used = ui.text(numbers, line, style, "right")
            ui.text(label, line.column(0, line.w - round(used) - 4), style)
        foot = area.inset(-6, -3)
        foot = foot.row(foot.h - PATRON_HEIGHT, PATRON_HEIGHT)
        if foot.y >= area.y + len(lines) * LINE_HEIGHT and not self.banishing:
            self._patrons.draw(ui, slot, foot)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        choice = self.choice
        reroll, banish = row.spread(2, (row.w - GAP) // 2, GAP)
        cost = f"×{choice.free_rerolls}", theme.LIME
        if not choice.free_rerolls:
            cost = format_amount(choice.reroll_price), theme.GOLD
        label = (f"{tr('Reroll')} ", None), cost
        draw_small_button(ui, reroll, label, self.offer(Answer("reroll")), "reroll", "reroll")
        can = any(self.run.can(Answer("banish", slot)) for slot in range(len(choice.cards)))
        text = tr("Cancel") if self.banishing else f"{tr('Banish')} ×{choice.banishes}"
        draw_small_button(
            ui, banish, text, self._toggle_banishing if can else None, "banish", "banish"
        )

    def _toggle_banishing(self) -> None:
        self.banishing = not self.banishing
