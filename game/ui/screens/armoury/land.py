"""Draws the map of the land, with a marker for each Siege map."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import partial

from game.profile.siege.stars import offered_by
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.common.stars import draw_star
from game.ui.context import AppContext
from game.ui.kit import icons, theme
from game.ui.kit.box import BLEED, PAGE, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.armoury.land_layout import Place
from game.ui.screens.armoury.land_painter import WIDTH, paint_land

SCALE = PAGE.w / WIDTH
OPEN_SEA = (20, 26, 60)
MARKER = 46
_PLATE = theme.TextStyle("serif", 18, theme.CREAM, outline=True)


def draw_land(
    ui: Ui,
    app: AppContext,
    places: Sequence[Place],
    locked: Collection[str],
    chosen: str,
    press: Callable[[str], object],
) -> None:
    ui.rect(BLEED, OPEN_SEA)
    maps = app.content.map
    looks = tuple((one, one.map in locked, maps[one.map].scene) for one in places)
    ui.pixel_art(("land", looks), partial(paint_land, app.art, places, locked), PAGE)
    for place in places:
        box = Box.around(place.x * SCALE, place.y * SCALE, MARKER, MARKER)
        name = place.map
        target = FocusTarget(f"map {name}", box.inset(-22), partial(press, name), mouse_only=True)
        _draw_marker(ui, app, box, name, name in locked, name == chosen, ui.focus.add(target))


def _draw_marker(
    ui: Ui, app: AppContext, box: Box, name: str, locked: bool, chosen: bool, pointed_at: bool
) -> None:
    entry = app.content.map[name]
    held = app.profile.maps.stars(name, app.run_choices["difficulty"])
    if chosen or not (locked or held):
        beat = 0.55 + 0.15 * math.sin(ui.time * 4)
        ui.shape("glow", box.inset(-56 if chosen else -30), theme.ORANGE, beat, light=True)
    edge = theme.WHITE if pointed_at else theme.STEEL if locked else theme.BRONZE
    ui.panel(box, theme.GOLD if chosen else edge, theme.NIGHT)
    ui.picture(icon_of(entry) or icons.LANTERN, box.inset(5), theme.MIST if locked else theme.WHITE)
    if chosen:
        ui.focus_ring(box.inset(-3))
        ui.gem(box.cx, box.y - 18 + round(math.sin(ui.time * 5) * 3), 16, theme.GOLD, theme.WHITE)
    style = _PLATE.coloured(theme.GOLD if chosen else theme.MIST if locked else theme.CREAM)
    label = Box.around(box.cx, box.bottom + 17, 190, 24)
    width = min(ui.measure(entry.name, style).width + 14, label.w)
    ui.rect(Box.around(label.cx, label.cy, round(width), label.h), theme.INK, 0.72)
    ui.text(entry.name, label, style, "centre")
    row = Box.around(box.cx, box.bottom + 39, 90, 18)
    if not locked:
        offered = offered_by(entry)
        for cell, star in zip(row.spread(len(offered), 18, 2), offered, strict=True):
            draw_star(ui, cell, star in held)
        return
    draw_padlock(ui, box.right - 2, box.bottom - 8)
    if (goal := entry.unlock and entry.unlock.goal) and goal.on == "star":
        draw_star(ui, row.column(24, 18), held=True, alpha=0.8)
        ui.text(str(goal.count), row.column(46), theme.HUD.coloured(theme.SILVER))
