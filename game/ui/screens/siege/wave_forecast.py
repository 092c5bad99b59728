"""The next wave's monsters, at the mouths of their lanes."""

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

ROOM = Box(4, 110, 1272, 488)
WIDE, HIGH, MOST = 40, 52, 12
_RANK_COLOURS = theme.WHITE, theme.PINK, theme.GOLD, theme.DANGER, theme.DANGER


def ways_of(content: Content, coming: Sequence[ForecastGroup]) -> BuildOverlay:
    walked, flown = (
        frozenset(one.lane for one in coming if content.monster[one.monster].flies == flies)
        for flies in (False, True)
    )
    return BuildOverlay(walked, flown)


def draw_forecast(
    ui: Ui, content: Content, ground: MapDef, coming: Sequence[ForecastGroup]
) -> None:
    def rank(one: ForecastGroup) -> int:
        return RANKS.index(content.monster[one.monster].rank)

    for index, lane in enumerate(ground.lanes):
        mine = (one for one in coming if one.lane == index)
        if not (kinds := sorted(mine, key=lambda one: (-rank(one), -one.number))[:MOST]):
            continue
        x, y = field_to_page(lane.points[0].x, lane.points[0].y)
        # At a side it stands tall, and at the top or bottom it lies flat, to keep off the plots.
        columns = min(len(kinds), MOST if 0 < x < 1280 else max(2, -(-len(kinds) // 3)))
        w, h = columns * WIDE + 6, -(-len(kinds) // columns) * HIGH + 10
        x = min(max(x - w / 2, ROOM.x), ROOM.right - w)
        top = ROOM.y if x < 340 else 68
        panel = Box(x, min(max(y - h / 2, top), ROOM.bottom - h), w, h)
        ui.panel(panel, theme.PINK, theme.mix(theme.PLUM, theme.INK, 0.6), 0.92)
        for place, one in enumerate(kinds):
            row, column = divmod(place, columns)
            box = Box(panel.x + 3 + column * WIDE, panel.y + 5 + row * HIGH, WIDE, HIGH)
            monster, colour = content.monster[one.monster], _RANK_COLOURS[rank(one)]
            if monster.flies or rank(one):
                colour = colour if rank(one) else theme.SKY
                ui.shape("glow", box.inset(-8), colour, 0.8, light=True)
            ui.picture(icon_of(monster), box.row(0, 40))
            ui.text(str(one.number), box.row(35, 18), theme.HUD.coloured(colour), "centre")
            tip = partial(tooltip_for, content, f"monster.{one.monster}")
            ui.focusable(FocusTarget(f"lane {index} {one.monster}", box, tip=tip))
