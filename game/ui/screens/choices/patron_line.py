"""What a resident says of a card in a draft."""

from collections.abc import Sequence

from game.ui.common.speech import draw_speech
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

CORNER = Box(10, 588, 336, 56)
"""Left of the draft's buttons."""
TOP_CORNER = Box(10, 30, 336, 56)
"""Where it goes when drawbacks take that row."""


class PatronLines:
    """The line of the card that has the focus. It takes no input."""

    def __init__(self, app: AppContext, cards: Sequence[str], turn: int) -> None:
        talk = app.profile.talk()
        known = app.profile.content.cards
        self._lines = [
            talk.card_line(key, turn + n) if key in known else None for n, key in enumerate(cards)
        ]
        self._app, self._card, self._since = app, -1, 0.0

    def draw(self, ui: Ui, card: int, box: Box) -> None:
        if card != self._card:
            self._card, self._since = card, ui.time
        if line := self._lines[card]:
            arrived = theme.ease_out((ui.time - self._since) / 0.15)
            with ui.moved(-12 * (1 - arrived), 0, arrived):
                draw_speech(ui, self._app, box, line)
