"""All that a piece does, on a sheet that can stand beside another."""

from components.checkpoint import Piece
from game.ui.common.gear import draw_piece, piece_kind, piece_lines
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

HEAD, TITLE = 104, 26
_WORDS = theme.BODY.sized(17)


def draw_head(ui: Ui, app: AppContext, box: Box, piece: Piece) -> None:
    """It takes the top `HEAD` units of the box."""
    ramp, band = theme.RARITY[piece.rarity], box.inset(4).row(0, HEAD - 12)
    ui.rect(band, theme.mix(ramp.dark, theme.INK, 0.62))
    ui.rays(band, ramp.main, 0.22, ui.time * 0.1)
    draw_piece(ui, app, Box(band.x + 10, band.y + 9, 72, 72), piece)
    room, name = band.column(94, band.w - 102), piece_lines(app.content, piece)[0].title
    ui.text(name, room.row(14, 36), theme.NAME.sized(26).coloured(ramp.light))
    ui.text(piece_kind(app.content, piece), room.row(52, 24), theme.LABEL.coloured(theme.SILVER))


def draw_sheet(
    ui: Ui, app: AppContext, box: Box, piece: Piece, other: Piece | None, mark: theme.Colour
) -> None:
    """An affix that the `other` piece lacks has the colour `mark`."""
    ui.panel(box, theme.RARITY[piece.rarity].dark, theme.NIGHT, 0.96)
    draw_head(ui, app, box, piece)
    lines, room = piece_lines(app.content, piece), box.inset(16, 0).row(HEAD, box.h - HEAD - 6)
    heights = [ui.measure(line.words, _WORDS, room.w).height + 8 for line in lines]
    share = min((room.h - TITLE * len(piece.affixes)) / sum(heights), 1)
    top = 0
    for line, affix, height in zip(lines, (None, *piece.affixes), heights, strict=True):
        if affix:
            colour = mark if other and affix not in other.affixes else theme.CREAM
            ui.gem(room.x + 6, room.y + top + TITLE / 2, 9, colour)
            ui.text(
                line.title,
                room.row(top, TITLE).column(20),
                theme.HEADING.sized(19).coloured(colour),
            )
            top += TITLE
        ui.text(line.words, room.row(top, int(height * share)), _WORDS, wrap=True)
        top += int(height * share)
