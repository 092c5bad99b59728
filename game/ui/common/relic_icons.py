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


def draw_relic_column(ui: Ui, content: Content, relics: Sequence[str], area: Box) -> None:
    """They close up when there are too many for the area."""
    step = min(area.w + GAP, (area.h - area.w) / max(len(relics) - 1, 1))
    for index, name in enumerate(relics):
        box = area.row(round(index * step), area.w)
        with ui.see_through(box):
            draw_card_icon(ui, content, box, f"relic.{name}", 1, mouse_only=True)
