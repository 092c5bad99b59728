"""The player's menace, and the sends that it buys."""

import math
from functools import partial

from components.config import SendOrder
from components.events import Event, MenaceEarned, SendMade
from components.units import TICKS_PER_SECOND, ticks
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.screens.run.versus.rival_panels import RivalPanels
from game.view import View
from systems.versus import sends

RIGHT, TOP, HEIGHT = 1274, 568, 86
SLOT, SLOT_GAP, MARGIN, LEAST_SLOTS = 50, 6, 8, 4
DIMMED = (90, 90, 120)
FLASH_SECONDS, DESCRIBED_SECONDS = 0.5, 3.0
NEXT_SEND, SEND = "reroll", "banish"
"""A fight has no other use for these commands, and a pad has no buttons to spare."""


class SendBar:
    def __init__(self, app: AppContext, view: View, rivals: RivalPanels) -> None:
        assert view.versus
        self._app, self._view, self._versus, self._rivals = app, view, view.versus, rivals
        self._names = sends.offered(app.content)
        width = max(len(self._names), LEAST_SLOTS) * (SLOT + SLOT_GAP) - SLOT_GAP + 2 * MARGIN
        self._box = Box(RIGHT - width, TOP, width, HEIGHT)
        self._selected = 0
        self._order: SendOrder | None = None
        self._flash = self._described = 0.0

    def take_order(self) -> SendOrder | None:
        order, self._order = self._order, None
        return order

    def command(self, name: str) -> bool:
        """Returns whether it handled the command."""
        slots = [f"slot {number}" for number in range(1, len(self._names) + 1)]
        if name in slots:
            self._send(slots.index(name))
        elif name == SEND and slots:
            self._send(self._selected)
        elif name == NEXT_SEND and slots:
            self._selected = (self._selected + 1) % len(slots)
            self._described = DESCRIBED_SECONDS
            self._app.audio.play_cue("focus")
        else:
            return False
        return True

    def on_events(self, events: list[Event]) -> None:
        if any(type(event) is MenaceEarned for event in events):
            self._flash = FLASH_SECONDS
        if any(type(event) is SendMade for event in events):
            self._described = 0

    def update(self, seconds: float) -> None:
        self._flash, self._described = self._flash - seconds, self._described - seconds

    def draw(self, ui: Ui) -> None:
        box = self._box
        with ui.see_through(box):
            ui.panel(box, theme.PLUM, theme.INK, 0.88)
            inner = box.inset(MARGIN, 0)
            self._draw_menace(ui, inner.row(5, 18))
            cells = inner.row(28, SLOT).spread(len(self._names), SLOT, SLOT_GAP)
            for index, cell in enumerate(cells):
                self._draw_send(ui, cell, index)
        if self._names:
            self._draw_prompt(ui)

    def _send(self, index: int) -> None:
        self._selected, name, target = index, self._names[index], self._rivals.target
        if target is not None and self._view.can_send(name):
            self._order = SendOrder(name, target)
        else:
            self._described = DESCRIBED_SECONDS
            self._app.audio.play_cue("denied")

    def _draw_menace(self, ui: Ui, bar: Box) -> None:
        share = self._versus.menace / self._app.content.rules.versus.most_menace
        glow = 0.3 + 0.3 * math.sin(ui.time * 6) if share >= 1 else max(self._flash, 0)
        ui.bar(bar, share, theme.mix(theme.VIOLET, theme.PINK, glow))
        ui.text(tr("MENACE"), bar.inset(7, 0), theme.HUD)
        ui.text(format_amount(int(self._versus.menace)), bar.inset(7, 0), theme.HUD, "right")
        how = tr("Flares, combos and slain elites earn it. Spend it to send monsters to a rival.")
        tip = partial(Tooltip, tr("Menace"), how)
        ui.focus.add(FocusTarget("menace", bar, tip=tip, mouse_only=True))

    def _draw_send(self, ui: Ui, box: Box, index: int) -> None:
        content, name = self._app.content, self._names[index]
        send, on_pad = content.send[name], self._app.input_state.device == "pad"
        tip = partial(Tooltip, send.name, description_text(content, send))
        press = partial(self._send, index)
        ui.focus.add(FocusTarget(f"send {name}", box, press, tip=tip, mouse_only=True))
        ready = self._rivals.target is not None and self._view.can_send(name)
        if ready:
            ui.shape("glow", box.inset(-22), theme.VIOLET, 0.9, light=True)
        edge, tint = (theme.PINK, theme.WHITE) if ready else (theme.SLATE, DIMMED)
        ui.slot(box, icon_of(send), edge, tint)
        if (left := self._versus.ready_at.get(name, 0) - self._view.clock.tick) > 0:
            inner = box.inset(2)
            ui.rect(inner.row(0, inner.h * min(left / ticks(send.cooldown), 1)), theme.INK, 0.7)
            ui.text(str(math.ceil(left / TICKS_PER_SECOND)), box, theme.HUD_LARGE, "centre")
        colour = theme.PINK if self._versus.menace >= send.price else theme.MIST
        price = Box(box.x, box.bottom - 18, box.w - 3, 16)
        ui.text(format_amount(send.price), price, theme.HUD.coloured(colour), "right")
        if index == self._selected and (on_pad or self._described > 0):
            ui.panel(box.inset(-3), theme.WHITE, None)
        ui.keycap(box.x + 7, box.y + 7, f"slot {index + 1}", 18)

    def _draw_prompt(self, ui: Ui) -> None:
        """Describes a send that was just selected. Before the first send, it says what to do."""
        content, box = self._app.content, Box(self._box.x - 336, TOP + 20, 330, HEIGHT - 20)
        send = content.send[self._names[self._selected]]
        if self._app.input_state.device == "pad":
            ui.keycap(self._box.x, TOP + 54, NEXT_SEND, 20, anchor=0.8)
            ui.keycap(self._box.right, TOP + 30, SEND, 20, anchor=0.9)
        words: RichText
        if self._described > 0:
            title, words = send.name, description_text(content, send)
        elif not self._versus.ready_at and any(map(self._view.can_send, self._names)):
            title, words = tr("Send monsters"), self._how_to_send()
        else:
            return
        with ui.see_through(box):
            ui.panel(box, theme.VIOLET, theme.INK, 0.9)
            area = box.inset(10, 0)
            ui.text(title, area.row(3, 20), theme.HEADING.sized(17).coloured(theme.PINK))
            ui.text(words, area.row(23, 40), theme.TextStyle("sans", 14, theme.SILVER), wrap=True)

    def _how_to_send(self) -> str:
        app = self._app
        if app.input_state.device == "pad":
            choose, send = app.ui.prompt(NEXT_SEND), app.ui.prompt(SEND)
            return tr("{choose} picks a send, and {send} sends it.", choose=choose, send=send)
        return tr("Press its number, or click it. Flares, combos and elites earn more menace.")
