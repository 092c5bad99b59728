"""Draws the next wave's monsters at the start of their lanes."""

from collections.abc import Sequence
from functools import partial

from components.choices import ForecastGroup
from data.content import Content
from data.schema.fields import RANKS
from data.schema.siege.maps import MapDef
from game.ui.field.siege.build_overlay import BuildOverlay
from game.ui.i18n.content_text import tooltip_for
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui

AREA = Box(4, 110, 1272, 488)
CELL_WIDTH, CELL_HEIGHT, MAX_KINDS = 40, 52, 12
_RANK_COLOURS = theme.WHITE, theme.PINK, theme.GOLD, theme.DANGER, theme.DANGER


def lane_overlay(content: Content, coming: Sequence[ForecastGroup]) -> BuildOverlay:
    walked, flown = (
        frozenset(item.lane for item in coming if content.monster[item.monster].flies == flies)
        for flies in (False, True)
    )
    return BuildOverlay(walked, flown)


def draw_forecast(
    ui: Ui, content: Content, siege_map: MapDef, coming: Sequence[ForecastGroup]
) -> None:
    def rank(item: ForecastGroup) -> int:
        return RANKS.index(content.monster[item.monster].rank)

    for index, lane in enumerate(siege_map.lanes):
        in_lane = (item for item in coming if item.lane == index)
        if not (kinds := sorted(in_lane, key=lambda item: (-rank(item), -item.number))[:MAX_KINDS]):
            continue
        x, y = field_to_page(lane.points[0].x, lane.points[0].y)
        # Tall at the sides, and wide at the top or bottom, so as not to cover the plots.
        columns = min(len(kinds), MAX_KINDS if 0 < x < 1280 else max(2, -(-len(kinds) // 3)))
        w, h = columns * CELL_WIDTH + 6, -(-len(kinds) // columns) * CELL_HEIGHT + 10
        x = min(max(x - w / 2, AREA.x), AREA.right - w)
        top = AREA.y if x < 340 else 68
        panel = Box(x, min(max(y - h / 2, top), AREA.bottom - h), w, h)
        ui.panel(panel, theme.PINK, theme.mix(theme.PLUM, theme.INK, 0.6), 0.92)
        for place, item in enumerate(kinds):
            row, column = divmod(place, columns)
            box = Box(
                panel.x + 3 + column * CELL_WIDTH,
                panel.y + 5 + row * CELL_HEIGHT,
                CELL_WIDTH,
                CELL_HEIGHT,
            )
            monster, colour = content.monster[item.monster], _RANK_COLOURS[rank(item)]
            if monster.flies or rank(item):
                colour = colour if rank(item) else theme.SKY
                ui.shape("glow", box.inset(-8), colour, 0.8, light=True)
            ui.picture(icon_of(monster), box.row(0, 40))
            ui.text(str(item.number), box.row(35, 18), theme.HUD.coloured(colour), "centre")
            tooltip = partial(tooltip_for, content, f"monster.{item.monster}")
            ui.focusable(FocusTarget(f"lane {index} {item.monster}", box, tip=tooltip))
