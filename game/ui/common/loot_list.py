"""Draws a Siege's loot, with the lost pieces marked, and announces its legendaries."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from components.checkpoint import Piece
from game.ui.common.gear import draw_piece, piece_tooltip
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.armoury import LegendaryRoute
from systems.siege.gear_rolls import grade, is_named

GAP, STAGGER = 8, 0.06


def show_legendaries(app: AppContext, kept: Sequence[Piece]) -> None:
    """Opens a screen for each named piece among these."""
    for piece in reversed(kept):
        if is_named(app.content, piece):
            app.router.push(LegendaryRoute(piece))


def draw_loot_list(
    ui: Ui,
    app: AppContext,
    area: Box,
    found: Sequence[Piece],
    kept: Sequence[Piece],
    name: str,
    age: float,
) -> None:
    """Kept pieces come first, and each group is sorted by rarity."""
    if not found:
        ui.text(tr("No gear was found."), area, theme.SMALL, "centre")
    lost = list((Counter(found) - Counter(kept)).elements())
    pieces = [*sorted(kept, key=grade, reverse=True), *sorted(lost, key=grade, reverse=True)]
    for side in (70, 56, 40):
        columns, rows = int(area.w + GAP) // (side + GAP), int(area.h + GAP) // (side + GAP)
        if columns * rows >= len(pieces):
            break
    for index, piece in enumerate(pieces[: columns * rows]):
        row, column = divmod(index, columns)
        box = Box(area.x + column * (side + GAP), area.y + row * (side + GAP), side, side)
        with ui.moved(alpha=theme.ease_out((age - index * STAGGER) / 0.25)):
            draw_piece(ui, app, box, piece)
            if index >= len(kept):
                ui.rect(box.inset(-2), theme.INK, 0.62)
                style = theme.TextStyle("bold", 14, theme.DANGER, outline=True)
                ui.text(tr("Lost"), box, style, "centre")
        tooltip = partial(piece_tooltip, app.content, piece)
        ui.focusable(FocusTarget(f"{name} {index}", box, tip=tooltip))
