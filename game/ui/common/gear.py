"""Describes and draws a piece of gear."""

import math
from collections.abc import Iterable

from components.checkpoint import BEST_ROLL, Piece
from data.content import Content
from data.descriptions import describe
from data.schema.effects import Effect
from data.schema.fields import Entry
from data.schema.siege.gear import Slot
from game.ui.context import AppContext
from game.ui.i18n.content_text import RARITY_LABELS, description_text, entry_of
from game.ui.i18n.formatting import format_factor
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText, TextSpan
from game.ui.kit.widgets import Ui
from systems.siege import affix_rolls, gear_effects
from systems.siege.gear_rolls import grade, is_named

SLOT_NAMES: dict[Slot, str] = {
    "weapon": phrase("Weapon"),
    "armour": phrase("Armour"),
    "charm": phrase("Charm"),
}
SET_COLOUR = theme.MINT


def piece_name(content: Content, piece: Piece) -> str:
    return entry_of(content, f"gear.{piece.gear}").name


def piece_kind(content: Content, piece: Piece) -> str:
    """Returns its rarity and slot, as text."""
    gear = content.gear.get(piece.gear)
    text = [RARITY_LABELS[piece.rarity], *([SLOT_NAMES[gear.slot]] if gear else [])]
    return "  ·  ".join(map(tr, text))


def set_of(content: Content, piece: Piece) -> str | None:
    return next(iter(gear_effects.set_counts(content, [piece.gear])), None)


def level_bonuses(content: Content, pieces: Iterable[Piece]) -> list[tuple[str, float]]:
    """Returns the name of each thing that item levels raise, and what these multiply it by."""
    pieces = list(pieces)
    return [
        (tr("Damage"), gear_effects.level_damage(content, pieces)),
        (tr("Toughness"), gear_effects.level_guard(content, pieces)),
    ]


def level_text(content: Content, piece: Piece) -> str:
    """Returns its item level, and what that gives."""
    bonuses = level_bonuses(content, [piece])
    given = (f"{name} {format_factor(factor)}" for name, factor in bonuses if factor != 1)
    return "  ·  ".join([tr("Item level {level}", level=piece.level), *given])


def affix_effect(content: Content, name: str, rarity_grade: int, roll: int) -> Tooltip:
    """Returns an affix's name, and its description with the values of this roll."""
    affix = _rolled(content, name, rarity_grade, roll)
    return Tooltip(affix.name, description_text(content, affix, rarity_grade))


def affix_range(content: Content, name: str, rarity_grade: int) -> tuple[str, str] | None:
    """Returns the first of an affix's numbers that rolls, at its worst and at its best."""
    worst, best = (
        describe(content, _rolled(content, name, rarity_grade, roll), rarity_grade)
        for roll in (0, BEST_ROLL)
    )
    return next(((a.text, b.text) for a, b in zip(worst, best, strict=True) if a != b), None)


def _rolled(content: Content, name: str, rarity_grade: int, roll: int) -> Entry:
    affix = entry_of(content, f"affix.{name}")
    if not isinstance(affix, Effect):
        return affix
    return affix_rolls.rolled(content, affix, rarity_grade, roll)


def own_effect(content: Content, piece: Piece) -> Tooltip:
    """Returns the name and description of the piece itself, without its affixes."""
    gear = entry_of(content, f"gear.{piece.gear}")
    return Tooltip(gear.name, description_text(content, gear, grade(piece)))


def piece_tooltip(content: Content, piece: Piece) -> Tooltip:
    own = own_effect(content, piece)
    text: list[TextSpan] = [(piece_kind(content, piece), theme.RARITY[piece.rarity].light)]
    if piece.level:
        text.append((f"\n{level_text(content, piece)}", theme.SKY))
    if name := set_of(content, piece):
        text.append((f"\n{content.gear_set[name].name}", SET_COLOUR))
    affixes = (affix_effect(content, n, grade(piece), roll) for n, roll in piece.rolled_affixes)
    for line in (own, *affixes):
        text += [] if line is own else [(f"\n{line.title}", theme.CREAM)]
        spans = [(line.words, None)] if isinstance(line.words, str) else line.words
        text += [("\n", None), *spans] if line.words else []
    return Tooltip(own.title, tuple(text))


def legendary_notes(content: Content, key: str) -> RichText:
    """Says which boss drops a named legendary, and what its set does with every piece."""
    name, notes = key.removeprefix("gear."), list[TextSpan]()
    if boss := content.gear[name].boss:
        notes.append((tr("Dropped most often by {name}.", name=content.monster[boss].name), None))
    for bonus in (bonus for bonus in content.gear_set.values() if name in bonus.pieces):
        count = len(bonus.pieces)
        notes.append((f"\n{bonus.name} {count}/{count}\n", SET_COLOUR))
        notes += description_text(content, bonus, count - 1)
    return tuple(notes)


def draw_piece(ui: Ui, app: AppContext, box: Box, piece: Piece) -> None:
    """Draws its icon in its rarity's colours, with its item level and a dot for each affix. `box`
    is a square of at least 36."""
    colours, gear = theme.RARITY[piece.rarity], entry_of(app.content, f"gear.{piece.gear}")
    edge = colours.dark if piece.rarity == "common" else colours.main
    edge = SET_COLOUR if set_of(app.content, piece) else edge
    ui.panel(box, edge, theme.mix(colours.dark, theme.INK, 0.62))
    if piece.rarity in ("epic", "legendary"):
        ui.shape(
            "glow", box.inset(2), colours.main, 0.55 + 0.15 * math.sin(ui.time * 3), light=True
        )
    if is_named(app.content, piece):
        ui.rays(box.inset(2), colours.main, 0.6, ui.time * 0.3)
    ui.picture(icon_of(gear) or icons.LOOT, box.inset(4))
    for index in range(len(piece.affixes)):
        x = box.cx + (index - (len(piece.affixes) - 1) / 2) * 11
        ui.gem(x, box.bottom - 2, 8, colours.light)
    if piece.level:
        ui.text(str(piece.level), Box(box.right - 52, box.y + 1, 50, 18), theme.HUD, "right")
