"""The panel that lists everything that a piece of gear does."""

from components.checkpoint import Piece
from game.ui.common.gear import draw_piece, piece_effects, piece_kind
from game.ui.context import AppContext
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

HEADER_HEIGHT, AFFIX_TITLE_HEIGHT = 104, 26
_BODY_STYLE = theme.BODY.sized(17)


def draw_item_header(ui: Ui, app: AppContext, box: Box, piece: Piece) -> None:
    """Draws its icon, name and kind in the top `HEADER_HEIGHT` units of the box."""
    colours, band = theme.RARITY[piece.rarity], box.inset(4).row(0, HEADER_HEIGHT - 12)
    ui.rect(band, theme.mix(colours.dark, theme.INK, 0.62))
    ui.rays(band, colours.main, 0.22, ui.time * 0.1)
    draw_piece(ui, app, Box(band.x + 10, band.y + 9, 72, 72), piece)
    area, name = band.column(94, band.w - 102), piece_effects(app.content, piece)[0].title
    ui.text(name, area.row(14, 36), theme.NAME.sized(26).coloured(colours.light))
    ui.text(piece_kind(app.content, piece), area.row(52, 24), theme.LABEL.coloured(theme.SILVER))


def draw_item_details(
    ui: Ui, app: AppContext, box: Box, piece: Piece, other: Piece | None, highlight: theme.Colour
) -> None:
    """An affix that the `other` piece lacks is drawn in the `highlight` colour."""
    ui.panel(box, theme.RARITY[piece.rarity].dark, theme.NIGHT, 0.96)
    draw_item_header(ui, app, box, piece)
    lines = piece_effects(app.content, piece)
    area = box.inset(16, 0).row(HEADER_HEIGHT, box.h - HEADER_HEIGHT - 6)
    heights = [ui.measure(line.words, _BODY_STYLE, area.w).height + 8 for line in lines]
    scale = min((area.h - AFFIX_TITLE_HEIGHT * len(piece.affixes)) / sum(heights), 1)
    top = 0
    for line, affix, height in zip(lines, (None, *piece.affixes), heights, strict=True):
        if affix:
            colour = highlight if other and affix not in other.affixes else theme.CREAM
            ui.gem(area.x + 6, area.y + top + AFFIX_TITLE_HEIGHT / 2, 9, colour)
            ui.text(
                line.title,
                area.row(top, AFFIX_TITLE_HEIGHT).column(20),
                theme.HEADING.sized(19).coloured(colour),
            )
            top += AFFIX_TITLE_HEIGHT
        ui.text(line.words, area.row(top, int(height * scale)), _BODY_STYLE, wrap=True)
        top += int(height * scale)
