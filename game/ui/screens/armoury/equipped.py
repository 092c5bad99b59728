"""Widgets for equipped gear."""

from collections.abc import Collection

from components.checkpoint import Piece
from data.content import Content
from data.schema.siege.gear import Slot
from game.ui.common.gear import level_bonuses
from game.ui.i18n.formatting import format_factor
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from systems.siege import gear_rolls


def gear_effects(content: Content, worn: Collection[Piece]) -> list[tuple[str, str, theme.Colour]]:
    """Returns the label, value and colour of each effect that the gear has on a Siege."""
    bonuses = level_bonuses(content, worn)
    return [
        (tr("Gear score"), str(gear_rolls.score(worn)), theme.GOLD),
        *((name, format_factor(factor), theme.SKY) for name, factor in bonuses),
    ]


def draw_empty_slot(ui: Ui, box: Box, slot: Slot) -> None:
    ui.panel(box, theme.SLATE, theme.INK)
    ui.picture(icons.EMPTY_SLOTS[slot], box.inset(6), alpha=0.6)
