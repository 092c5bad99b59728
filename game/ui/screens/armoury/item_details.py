"""The panel that lists everything that a piece of gear does."""

from collections.abc import Collection

from components.checkpoint import BEST_ROLL, Piece
from data.content import Content
from game.ui.common import gear
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from systems.siege.gear_effects import set_counts
from systems.siege.gear_rolls import grade

HEADER_HEIGHT, TITLE_HEIGHT = 98, 24
GOOD_ROLL = 0.8 * BEST_ROLL
_BODY_STYLE = theme.BODY.sized(16)
_TITLE_STYLE = theme.HEADING.sized(18)


def draw_item_header(
    ui: Ui, app: AppContext, box: Box, piece: Piece, level_colour: theme.Colour = theme.SKY
) -> None:
    """Draws its icon, name, kind and item level in the top `HEADER_HEIGHT` units of the box."""
    content = app.content
    colours, band = theme.RARITY[piece.rarity], box.inset(4).row(0, HEADER_HEIGHT - 10)
    ui.rect(band, theme.mix(colours.dark, theme.INK, 0.62))
    ui.rays(band, colours.main, 0.22, ui.time * 0.1)
    gear.draw_piece(ui, app, Box(band.x + 8, band.y + 7, 72, 72), piece)
    area, name = band.column(90, band.w - 96), gear.piece_name(content, piece)
    ui.text(name, area.row(4, 30), theme.NAME.sized(24).coloured(colours.light))
    ui.text(gear.piece_kind(content, piece), area.row(33, 20), theme.LABEL.coloured(theme.SILVER))
    style = theme.LABEL.sized(14).coloured(level_colour)
    ui.text(gear.level_text(content, piece), area.row(52, 36), style, wrap=True)


def draw_affix_title(
    ui: Ui, content: Content, row: Box, piece: Piece, affix: tuple[str, int], colour: theme.Colour
) -> None:
    """Draws the name of an affix of this piece, and a gauge of its roll between its range."""
    name, roll = affix
    title = gear.affix_effect(content, name, grade(piece), roll).title
    ui.gem(row.x + 6, row.cy, 9, colour)
    ui.text(title, row.column(18, row.w - 182), _TITLE_STYLE.coloured(colour))
    if not (ends := gear.affix_range(content, name, grade(piece))):
        return
    gauge, style = row.column(-162), theme.LABEL.sized(14)
    track = Box.around(gauge.cx, gauge.cy, 56, 6)
    fill = theme.GOLD if roll >= GOOD_ROLL else theme.SKY
    ui.text(ends[0], gauge.column(0, 48), style, "right")
    ui.text(ends[1], gauge.column(-48), style)
    ui.rect(track, theme.SLATE)
    ui.rect(track.column(0, track.w * roll / BEST_ROLL), fill)
    ui.rect(Box.around(track.x + track.w * roll / BEST_ROLL, track.cy, 3, 14), theme.WHITE)


def draw_item_details(
    ui: Ui,
    app: AppContext,
    box: Box,
    piece: Piece,
    other: Piece | None,
    highlight: theme.Colour,
    worn_with: Collection[Piece] = (),
) -> None:
    """What it has over the `other` piece is drawn in the `highlight` colour. Its set is counted as
    if it were worn with those of `worn_with`."""
    content = app.content
    ui.panel(box, theme.RARITY[piece.rarity].dark, theme.NIGHT, 0.96)
    higher = other and piece.level > other.level
    draw_item_header(ui, app, box, piece, highlight if higher else theme.SKY)
    affixes = piece.rolled_affixes
    texts = [gear.own_effect(content, piece).words]
    texts += [gear.affix_effect(content, name, grade(piece), roll).words for name, roll in affixes]
    if set_id := gear.set_of(content, piece):
        count = set_counts(content, [one.gear for one in (piece, *worn_with)])[set_id]
        texts.append(set_text(content, set_id, count))
    area = box.inset(14, 0).row(HEADER_HEIGHT, box.h - HEADER_HEIGHT - 6)
    heights = [ui.measure(words, _BODY_STYLE, area.w).height + 6 for words in texts]
    scale = min((area.h - TITLE_HEIGHT * len(affixes)) / sum(heights), 1)
    top = 0
    for index, (words, height) in enumerate(zip(texts, heights, strict=True)):
        if 0 < index <= len(affixes):
            affix = affixes[index - 1]
            colour = highlight if other and affix[0] not in other.affixes else theme.CREAM
            draw_affix_title(ui, content, area.row(top, TITLE_HEIGHT), piece, affix, colour)
            top += TITLE_HEIGHT
        ui.text(words, area.row(top, int(height * scale)), _BODY_STYLE, wrap=True)
        top += int(height * scale)


def set_text(content: Content, name: str, count: int) -> RichText:
    """A set's name, how much of it is worn, and its bonus: dim while that is not yet had."""
    bonus = content.gear_set[name]
    title = f"{bonus.name} {count}/{len(bonus.pieces)}"
    words = description_text(content, bonus, max(count - 1, 1))
    if count > 1:
        return (f"{title}  ", gear.SET_COLOUR), *words
    dimmed = ((text, theme.MIST) for text, _ in words)
    return (f"{title}  ", gear.SET_COLOUR), (tr("With two: "), theme.MIST), *dimmed
