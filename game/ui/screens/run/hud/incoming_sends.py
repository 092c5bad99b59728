"""Warns of rivals' sends, each in its sender's colour, and says when overtime has begun."""

import math
from itertools import islice

from components.units import ticks
from components.versus import Incoming
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.versus_names import player_name
from game.versus.setup import MatchSetup
from game.view import View

CARD, MOST_CARDS = Box(1000, 250, 270, 56), 5
RIGHT_EDGE = Box(1280, 60, -220, 598)


def draw_incoming(
    ui: Ui, app: AppContext, view: View, setup: MatchSetup | None, inset: float
) -> None:
    """`inset` is the width of whatever stands along the right edge."""
    assert view.versus
    rules = app.content.rules.versus
    for index, incoming in enumerate(islice(view.versus.incoming, MOST_CARDS)):
        left = max(incoming.lands - view.clock.tick, 0) / max(ticks(rules.warning), 1)
        colour = theme.RIVALS[incoming.arrival.sender]
        if index == 0:
            pulse = 0.08 * math.sin(ui.time * 10) if app.settings.flashes else 0
            ui.shape("fade_right", RIGHT_EDGE, colour, 0.4 + pulse)
        box, shown = CARD.shifted(-inset, index * (CARD.h + 6)), theme.ease_out((1 - left) * 8)
        with ui.see_through(box), ui.moved(60 * (1 - shown), 0, shown):
            _draw_card(ui, app, box, incoming, player_name(setup, incoming.arrival.sender))
            ui.rect(box.inset(6, 0).row(box.h - 8, 4).column(0, (box.w - 12) * left), colour)
    if view.clock.tick >= ticks(rules.overtime):
        ui.tag(640, 72, tr("Overtime"), theme.DANGER)


def _draw_card(ui: Ui, app: AppContext, box: Box, incoming: Incoming, sender: str) -> None:
    send, colour = app.content.send[incoming.arrival.send], theme.RIVALS[incoming.arrival.sender]
    ui.shape("glow", box.inset(-50, -36), colour, 0.4, light=True)
    ui.panel(box, colour, theme.mix(colour, theme.INK, 0.82), 0.95)
    ui.picture(icon_of(send), Box(box.x + 8, box.y + 4, 44, 44), frame=int(ui.time * 6))
    words = box.column(60, box.w - 68)
    ui.text(sender, words.row(3, 20), theme.LABEL.coloured(colour))
    ui.text(send.name, words.row(21, 26), theme.HEADING.coloured(theme.WHITE))
