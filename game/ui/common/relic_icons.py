"""Draws a hero's relics, as icons."""

from collections.abc import Mapping, Sequence

from data.content import Content
from game.ui.common.card_icons import draw_card_icon
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

GAP = 6


def with_relics(levels: Mapping[str, int], relics: Sequence[str]) -> dict[str, int]:
    """Returns the relics' keys before the cards', for a grid of both."""
    return {f"relic.{name}": 1 for name in relics} | dict(levels)


def draw_relics(ui: Ui, content: Content, relics: Sequence[str], area: Box) -> None:
    """Draws them along the area's longer side, and closes them up if there are too many."""
    side, length = sorted((area.w, area.h))
    step = min(side + GAP, (length - side) / max(len(relics) - 1, 1))
    for index, name in enumerate(relics):
        box = (area.row if area.h > area.w else area.column)(round(index * step), side)
        with ui.see_through(box):
            draw_card_icon(ui, content, box, f"relic.{name}", 1, mouse_only=True)
