"""Describes and draws a piece of gear."""

import math

from components.checkpoint import Piece
from data.content import Content
from data.schema.siege.gear import Slot
from game.ui.context import AppContext
from game.ui.i18n.content_text import RARITY_LABELS, description_text, entry_of
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from systems.siege.gear_rolls import grade

SLOT_NAMES: dict[Slot, str] = {
    "weapon": phrase("Weapon"),
    "armour": phrase("Armour"),
    "charm": phrase("Charm"),
}


def piece_name(content: Content, piece: Piece) -> str:
    return entry_of(content, f"gear.{piece.gear}").name


def piece_kind(content: Content, piece: Piece) -> str:
    """Returns its rarity and slot, as text."""
    gear = content.gear.get(piece.gear)
    text = [RARITY_LABELS[piece.rarity], *([SLOT_NAMES[gear.slot]] if gear else [])]
    return "  ·  ".join(map(tr, text))


def piece_effects(content: Content, piece: Piece) -> list[Tooltip]:
    """Returns the name and description of the piece itself, and then of each affix."""
    keys = f"gear.{piece.gear}", *(f"affix.{name}" for name in piece.affixes)
    entries = (entry_of(content, key) for key in keys)
    return [
        Tooltip(entry.name, description_text(content, entry, grade(piece))) for entry in entries
    ]


def piece_tooltip(content: Content, piece: Piece) -> Tooltip:
    own, *affixes = piece_effects(content, piece)
    text: list[tuple[str, theme.Colour | None]] = [
        (piece_kind(content, piece), theme.RARITY[piece.rarity].light)
    ]
    for line in (own, *affixes):
        text += [] if line is own else [(f"\n{line.title}", theme.CREAM)]
        spans = [(line.words, None)] if isinstance(line.words, str) else line.words
        text += [("\n", None), *spans] if line.words else []
    return Tooltip(own.title, tuple(text))


def draw_piece(ui: Ui, app: AppContext, box: Box, piece: Piece) -> None:
    """Draws its icon in its rarity's colours, with a dot for each affix. `box` is a square of at
    least 36."""
    colours, gear = theme.RARITY[piece.rarity], entry_of(app.content, f"gear.{piece.gear}")
    edge = colours.dark if piece.rarity == "common" else colours.main
    ui.panel(box, edge, theme.mix(colours.dark, theme.INK, 0.62))
    if piece.rarity in ("epic", "legendary"):
        ui.shape(
            "glow", box.inset(2), colours.main, 0.55 + 0.15 * math.sin(ui.time * 3), light=True
        )
    if getattr(gear, "boss", None):
        ui.rays(box.inset(2), colours.main, 0.6, ui.time * 0.3)
    ui.picture(icon_of(gear) or icons.LOOT, box.inset(4))
    for index in range(len(piece.affixes)):
        x = box.cx + (index - (len(piece.affixes) - 1) / 2) * 11
        ui.gem(x, box.bottom - 2, 8, colours.light)
