"""The merchant's shop."""

import math
from functools import partial

from components.choices import Answer, RelicOffer, ShopChoice, Ware
from components.units import NEVER, TICKS_PER_SECOND
from game.ui.common.card_icons import draw_build_strip
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.common.plans import draw_planned_tag
from game.ui.common.relic_icons import draw_relics
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount, format_seconds
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import QuestionRoute
from game.ui.routes.run import ChoiceHost
from game.ui.screens.choices.card_frame import draw_card_frame
from game.ui.screens.choices.forget_panel import ForgetPanel, consequences
from game.ui.screens.choices.relic_face import draw_relic_face

WARE_COLOURS = theme.ColourRamp(theme.WOOD, theme.TAN, theme.CREAM)
WARES, WARES_BESIDE_RELIC = Box(0, 166, 1280, 400), Box(62, 166, 744, 400)
RELIC, BUTTONS = Box(838, 122, 380, 444), Box(0, 596, 1280, 42)
FOCUS_RISE = 10


class ShopScreen(ChoiceScreen):
    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app, battle)
        self._bought: tuple[Answer | None, float] = None, 0.0
        self._forgetting: ForgetPanel | None = None
        self._planned = app.profile.planner.marks()
        self.app.audio.play_cue("shop")

    @property
    def choice(self) -> ShopChoice:
        assert isinstance(self.run.choice, ShopChoice)
        return self.run.choice

    def give(self, answer: Answer) -> None:
        super().give(answer)
        if answer.verb in ("buy", "buy_relic"):
            self._bought = answer, self.age
        elif answer.verb == "refresh":
            self.app.audio.play_cue("reroll")
        elif answer.verb == "forget":
            self._toggle_forgetting()

    def draw(self, ui: Ui) -> None:
        if self._forgetting:
            terms = tr("He pays for one card. It leaves this run, with all that it gave.")
            ui.heading(tr("FORGET"), terms, theme.PINK, y=42)
            self._forgetting.draw(ui, self.content, self.choice.cards, self._planned)
            [back] = BUTTONS.spread(1, 270, 0)
            ui.button(back, tr("Back"), self._toggle_forgetting, "back")
        else:
            self._draw_stall(ui)
        draw_relics(ui, self.content, self.view.relics.held, Box(8, 166, 40, 470))
        draw_build_strip(ui, self.app, self.view)

    def _draw_stall(self, ui: Ui) -> None:
        choice = self.choice
        balance = tr("You have {gold} gold", gold=format_amount(int(self.view.progression.gold)))
        ui.heading(tr("THE MERCHANT"), balance, y=42)
        row, width, gap = (WARES_BESIDE_RELIC, 236, 18) if choice.relic else (WARES, 296, 40)
        for slot, box in enumerate(row.spread(len(choice.wares), width, gap)):
            self._draw_ware(ui, box, slot, choice.wares[slot])
        if choice.relic:
            self._draw_relic(ui, choice.relic, f"slot {len(choice.wares) + 1}")
        refresh, *forget, leave = BUTTONS.spread(3 if choice.cards else 2, 270, 24)
        price = tr("{gold} gold", gold=format_amount(choice.refresh_price))
        ui.button(refresh, tr("Refresh"), self.offer(Answer("refresh")), "reroll", price)
        for box in forget:
            press = self._toggle_forgetting if choice.forgets else None
            ui.button(box, tr("Forget a card"), press, "banish")
        ui.button(leave, tr("Leave"), self.offer(Answer("leave")), "back", main=True)

    def _draw_ware(self, ui: Ui, box: Box, slot: int, ware: Ware) -> None:
        buff, answer, key = self.content.buff[ware.buff], Answer("buy", slot), f"slot {slot + 1}"
        focused = ui.focus.add(FocusTarget(f"ware {slot}", box, self.offer(answer), shortcut=key))
        with ui.moved(0, -FOCUS_RISE * focused):
            icon = icon_of(buff)
            area = draw_card_frame(ui, box, WARE_COLOURS, "uncommon", icon, buff.name, focused)
            text = description_text(self.content, buff)
            ui.text(text, area.row(4, 88), theme.BODY.sized(20), "centre", wrap=True)
            lasts = tr("Lasts {time}", time=format_seconds(buff.seconds)) if buff.seconds else ""
            ui.text(lasts, area.row(area.h - 74, 22), theme.SMALL, "centre")
            effect = self.view.effects.active.get(f"buff.{ware.buff}")
            if effect and effect.until < NEVER:
                left = math.ceil((effect.until - self.run.tick) / TICKS_PER_SECOND)
                ui.tag(box.x - 8, box.y + 40, tr("{seconds} s left", seconds=left), theme.LIME, 0)
            if f"buff.{ware.buff}" in self._planned:
                draw_planned_tag(ui, box, 72)
            self._draw_price(ui, area, ware.price, answer)
            self._draw_flash(ui, box, answer)
            ui.keycap(box.cx, box.bottom + 1, key, 30)

    def _draw_relic(self, ui: Ui, offer: RelicOffer, key: str) -> None:
        answer = Answer("buy_relic")
        focused = ui.focus.add(FocusTarget("relic", RELIC, self.offer(answer), shortcut=key))
        with ui.moved(0, -FOCUS_RISE * focused):
            relic = self.content.relic[offer.relic]
            area = draw_relic_face(ui, self.content, RELIC, relic, focused)
            if offer.sold:
                style = theme.HUD_LARGE.coloured(theme.MINT)
                ui.text(tr("SOLD"), area.row(area.h - 48, 40), style, "centre")
            else:
                ui.tag(RELIC.right + 8, RELIC.y + 40, tr("Whole run"), theme.MINT, 1)
                if f"relic.{offer.relic}" in self._planned:
                    draw_planned_tag(ui, RELIC, 40)
                self._draw_price(ui, area, offer.price, answer)
                ui.keycap(RELIC.cx, RELIC.bottom + 1, key, 30)
            self._draw_flash(ui, RELIC, answer)

    def _draw_price(self, ui: Ui, area: Box, price: int, answer: Answer) -> None:
        line = area.row(area.h - 46, 40)
        ui.panel(line, theme.INK, theme.INK)
        style = theme.HUD_LARGE.coloured(theme.GOLD if self.run.can(answer) else theme.DANGER)
        width = ui.text(format_amount(price), line.shifted(16, 0), style, "centre")
        ui.picture(coin_sprite(self.content), Box.around(line.cx - width / 2 - 6, line.cy, 34, 34))

    def _draw_flash(self, ui: Ui, box: Box, answer: Answer) -> None:
        bought, at = self._bought
        if bought == answer:
            ui.rect(box.inset(8), theme.GOLD, 0.4 - (self.age - at) * 1.2)

    def _toggle_forgetting(self) -> None:
        self._forgetting = None if self._forgetting else ForgetPanel(self.view, self._ask_to_forget)
        self.focus.name = None

    def _ask_to_forget(self, slot: int) -> None:
        key, gold, _ = self.choice.cards[slot]
        terms = tr("He pays {gold} gold. It will not be dealt again in this run.", gold=gold)
        question = QuestionRoute(
            tr("Forget {name}?", name=self.content.cards[key].name),
            "\n".join([terms, " ".join(consequences(self.content, self.view, key))]),
            tr("Forget"),
            partial(self.give, Answer("forget", slot)),
        )
        self.app.router.push(question)
