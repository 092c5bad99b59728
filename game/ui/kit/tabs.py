"""A row of tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui

_T = TypeVar("_T")


def adjacent_option(options: list[_T], chosen: _T, step: int) -> _T:
    return options[(options.index(chosen) + step) % len(options)]


def tabs(
    ui: Ui,
    box: Box,
    name: str,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], object],
    icons: Mapping[str, str] | None = None,
    order: list[str] | None = None,
) -> None:
    """Draws a row of tabs. The row is one focus target, in which left and right change the tab.
    Each tab is also a target for the mouse, named `NAME OPTION`. With an `order`, left and right
    go through that, which may hold options that have no tab just now."""

    def turn(step: int) -> None:
        choose(adjacent_option(order or list(labels), chosen, step))

    focused = ui.focus.add(FocusTarget(name, box, partial(turn, 1), turn))
    focused |= ui.focus.name == f"{name} {chosen}"
    places = box.spread(len(labels), (box.w + 8) // len(labels) - 8, 8)
    for place, (option, label) in zip(places, labels.items(), strict=True):
        target = FocusTarget(
            f"{name} {option}", place, partial(choose, option), turn, mouse_only=True
        )
        pointed, open_ = ui.focus.add(target), option == chosen
        if open_ and focused:
            ui.shape("glow", place.inset(-50, -34), theme.ORANGE, 0.45, light=True)
        edge = theme.BRONZE if open_ else theme.SILVER if pointed else theme.SLATE
        ui.panel(place, edge, theme.WOOD if open_ else theme.PANEL)
        if open_ and focused:
            ui.focus_ring(place)
        room = place.inset(8, 0)
        if icons and room.w > 130:
            ui.picture(icons[option], room.column(0, 36), theme.WHITE if open_ else theme.MIST)
            room = room.column(38)
        style = theme.HEADING.sized(20 if icons else 18)
        ui.text(label, room, style.coloured(theme.GOLD if open_ else theme.SILVER), "centre")
