"""Draws lines of chat, the newest at the bottom, and pages back through them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui

_STYLE = theme.BODY.sized(17)
_DATE_WIDTH = 104
_PADDING = 4


class ChatLine(NamedTuple):
    id: str
    author: str
    """The player's id on the server or, in a room that has none, any lasting key."""
    name: str
    text: str
    colour: theme.Colour = theme.CREAM
    """Of the name."""
    posted: float | None = None


class ChatLog:
    def __init__(self, press: Callable[[ChatLine], object]) -> None:
        self._press = press
        self._page_ends: list[str] = []
        """The id of the last line of each page that was turned back to. New lines move none."""
        self._older: str | None = None

    def show_newest(self) -> None:
        self._page_ends.clear()

    def draw(self, ui: Ui, box: Box, lines: Sequence[ChatLine]) -> None:
        ui.rect(box, theme.INK, 0.55)
        if not lines:
            text = tr("Nobody has said anything yet.")
            ui.text(text, box.inset(12), theme.SMALL, "centre", wrap=True)
        ids = [line.id for line in lines]
        self._page_ends = [end for end in self._page_ends if end in ids]
        count = ids.index(self._page_ends[-1]) + 1 if self._page_ends else len(lines)
        area = box.inset(_PADDING)
        top, self._older = area.h, None
        for line in reversed(lines[:count]):
            words = ((f"{line.name}  ", line.colour), (line.text, None))
            width = area.w - 16 - (_DATE_WIDTH if line.posted is not None else 0)
            height = min(round(ui.measure(words, _STYLE, width).height) + 2 * _PADDING, area.h)
            if height > top:
                self._older = line.id
                break
            top -= height
            row = area.row(top, height)
            if ui.focus.add(FocusTarget(f"message {line.id}", row, partial(self._press, line))):
                ui.panel(row, theme.GOLD, theme.PANEL)
            ui.text(words, row.column(8, width), _STYLE, wrap=True)
            if line.posted is not None:
                corner = row.column(-_DATE_WIDTH, _DATE_WIDTH - 8).row(_PADDING - 2, 22)
                style = theme.SMALL.sized(14).coloured(theme.STEEL)
                ui.text(format_date(line.posted), corner, style, "right")

    def draw_paging(self, ui: Ui, box: Box) -> None:
        """Draws Older and Newer, if the lines last drawn were not all of them."""
        if self._older or self._page_ends:
            older, newer = box.spread(2, (box.w - 8) // 2, 8)
            back = partial(self._page_ends.append, self._older) if self._older else None
            ui.button(older, tr("Older"), back, name="older")
            forward = self._page_ends.pop if self._page_ends else None
            ui.button(newer, tr("Newer"), forward, name="newer")
