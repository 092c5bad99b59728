"""The panel of a briefing that shows a Siege's gear, depth and rules."""

from functools import partial

from components.config import RunConfig
from data.content import Content
from game.ui.common.depth_picker import depth_name, strength_text
from game.ui.common.gear import draw_piece, piece_kind, piece_name, piece_tooltip
from game.ui.context import AppContext
from game.ui.i18n.content_text import tooltip_for
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from systems.siege import depths

COLUMNS = 7


def draw_siege_terms(
    ui: Ui, app: AppContext, content: Content, box: Box, config: RunConfig
) -> None:
    area = ui.section(box.row(0, 256), tr("Gear"))
    if not config.gear:
        ui.text(tr("None"), area, theme.BODY, "centre")
    for index, piece in enumerate(config.gear):
        row = area.row(index * 66, 58)
        draw_piece(ui, app, row.column(0, 58), piece)
        style = theme.HEADING.sized(20).coloured(theme.RARITY[piece.rarity].light)
        ui.text(piece_name(content, piece), row.column(70).row(2, 30), style)
        ui.text(piece_kind(content, piece), row.column(70).row(32, 22), theme.LABEL)
        ui.focusable(FocusTarget(piece.gear, row, tip=partial(piece_tooltip, content, piece)))
    title = depth_name(config.depth) if config.depth else tr("Mutators")
    area = ui.section(box.row(266, box.h - 266), title)
    rules = {
        f"depth_rule.{n}": level for n, level in depths.rules_at(content, config.depth).items()
    }
    rules |= {f"mutator.{name}": 1 for name in config.mutators}
    if config.depth:
        ui.text(
            strength_text(content, config.depth), area.row(0, 28), theme.BODY.coloured(theme.ORANGE)
        )
    elif not rules:
        ui.text(tr("None"), area, theme.BODY, "centre")
    for index, (key, level) in enumerate(list(rules.items())[: 2 * COLUMNS]):
        line, column = divmod(index, COLUMNS)
        cell = Box(area.x + column * 49, area.y + 36 + line * 50, 44, 44)
        ui.slot(cell, icon_of(content.entry(key)), theme.VIOLET)
        ui.focusable(FocusTarget(key, cell, tip=partial(tooltip_for, content, key, level)))
