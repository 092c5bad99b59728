"""The merchant's shop."""

import math

from components.choices import Answer, ShopChoice, Ware
from components.units import NEVER, TICKS_PER_SECOND
from game.ui.common.card_icons import draw_build_strip
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount, format_seconds
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.widgets import Ui
from game.ui.routes import ChoiceHost
from game.ui.screens.choices.card_frame import draw_card_frame

WARE_COLOURS = theme.ColourRamp(theme.WOOD, theme.TAN, theme.CREAM)


class ShopScreen(ChoiceScreen):
    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app, battle)
        self._bought = (-1, 0.0)
        self.app.audio.play_cue("shop")

    def give(self, answer: Answer) -> None:
        super().give(answer)
        if answer.verb == "buy":
            self._bought = answer.slot, self.age
        elif answer.verb == "refresh":
            self.app.audio.play_cue("reroll")

    def draw(self, ui: Ui) -> None:
        choice = self.run.choice
        assert isinstance(choice, ShopChoice)
        balance = tr("You have {gold} gold", gold=format_amount(int(self.view.progression.gold)))
        ui.heading(tr("THE MERCHANT"), balance, y=46)
        boxes = Box(0, 146, 1280, 400).spread(len(choice.wares), 296, 40)
        for index, (box, ware) in enumerate(zip(boxes, choice.wares, strict=True)):
            key, press = f"slot {index + 1}", self.offer(Answer("buy", index))
            focused = ui.focus.add(FocusTarget(f"ware {index}", box, press, shortcut=key))
            with ui.moved(0, -12 * focused):
                self._draw_ware(ui, box, ware, focused, affordable=press is not None)
                if self._bought[0] == index:
                    ui.rect(box.inset(8), theme.GOLD, 0.4 - (self.age - self._bought[1]) * 1.2)
                ui.keycap(box.cx, box.bottom + 1, key, 30)
        refresh, leave = Box(0, 588, 1280, 42).spread(2, 270, 24)
        price = tr("{gold} gold", gold=format_amount(choice.refresh_price))
        ui.button(refresh, tr("Refresh"), self.offer(Answer("refresh")), "reroll", price)
        ui.button(leave, tr("Leave"), self.offer(Answer("leave")), "back", main=True)
        draw_build_strip(ui, self.app, self.view)

    def _draw_ware(self, ui: Ui, box: Box, ware: Ware, focused: bool, affordable: bool) -> None:
        content, buff = self.content, self.content.buff[ware.buff]
        area = draw_card_frame(ui, box, WARE_COLOURS, "uncommon", icon_of(buff), buff.name, focused)
        text = description_text(content, buff)
        ui.text(text, area.row(4, 88), theme.BODY.sized(21), "centre", wrap=True)
        lasts = tr("Lasts {time}", time=format_seconds(buff.seconds)) if buff.seconds else ""
        ui.text(lasts, area.row(area.h - 76, 22), theme.SMALL, "centre")
        effect = self.view.effects.active.get(f"buff.{ware.buff}")
        if effect and effect.until < NEVER:
            left = math.ceil((effect.until - self.run.tick) / TICKS_PER_SECOND)
            ui.tag(box.x - 8, box.y + 40, tr("{seconds} s left", seconds=left), theme.LIME, 0)
        price = area.row(area.h - 50, 42)
        ui.panel(price, theme.INK, theme.INK)
        style = theme.HUD_LARGE.coloured(theme.GOLD if affordable else theme.DANGER)
        width = ui.text(format_amount(ware.price), price.shifted(16, 0), style, "centre")
        ui.picture(coin_sprite(content), Box.around(price.cx - width / 2 - 6, price.cy, 34, 34))
