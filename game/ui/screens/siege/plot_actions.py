"""The actions for one plot, as a row of buttons beside it."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from components.choices import Answer, BuildChoice, Plot
from data.content import Content
from data.schema.siege.maps import MapDef
from data.schema.siege.towers import Priority
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.view import TowerNumbers

PRIORITIES: dict[Priority, tuple[str, str]] = {
    "first": (phrase("First"), phrase("It aims at the monster that is nearest to the lantern.")),
    "nearest": (phrase("Nearest"), phrase("It aims at the monster that is nearest to itself.")),
    "strongest": (phrase("Strongest"), phrase("It aims at the monster with the most health.")),
    "fliers": (phrase("Fliers"), phrase("It aims at fliers first, if it can hit them.")),
}
BUTTON_HEIGHT, MAX_COLUMNS = 76, 8
TOP_LIMIT, BOTTOM_LIMIT, NEAR = 62, 604, 150


class PlotAction(NamedTuple):
    answer: Answer
    icon: str
    tower: str
    level: int
    """The tower's level after the action."""
    label: str = ""
    price: int | None = None
    """Below zero, a refund."""

    @property
    def name(self) -> str:
        return f"build {self.tower}" if self.answer.verb == "build" else self.answer.verb


def build_actions(content: Content, choice: BuildChoice, index: int) -> list[PlotAction]:
    return [
        PlotAction(choice.building(index, n), icon_of(content.tower[name]), name, 1, price=price)
        for n, (name, price, _) in enumerate(choice.plans)
    ]


def tower_actions(
    choice: BuildChoice, index: int, levels: Sequence[TowerNumbers]
) -> list[PlotAction]:
    plot = choice.plots[index]
    name, level, actions = plot.tower or "", plot.level, []
    if totals := list(accumulate(item.price for item in levels[level:])):
        actions += [
            PlotAction(
                Answer("upgrade", index), icons.UPGRADE, name, level + 1, tr("Upgrade"), totals[0]
            )
        ]
    if len(totals) > 1:
        steps = sum(total <= choice.scrap for total in totals) or len(totals)
        fully = Answer("upgrade_fully", index)
        actions += [
            PlotAction(
                fully, icons.UPGRADE, name, level + steps, tr("All you can"), totals[steps - 1]
            )
        ]
    return [
        *actions,
        PlotAction(Answer("aim", index), icons.AIM, name, level, tr("Target")),
        PlotAction(
            Answer("dismantle", index), icons.DISMANTLE, name, level, tr("Dismantle"), -plot.refund
        ),
    ]


def lane_points(siege_map: MapDef) -> list[tuple[float, float]]:
    """Returns points of the page, evenly spread along every lane."""
    segments = {segment for lane in siege_map.lanes for segment in pairwise(lane.points)}
    return [
        field_to_page(a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps)
        for a, b in segments
        for steps in [int(math.hypot(b.x - a.x, b.y - a.y) / 8) + 1]
        for step in range(steps)
    ]


def action_boxes(
    actions: Sequence[PlotAction], plot: Plot, lanes: Sequence[tuple[float, float]]
) -> list[Box]:
    """Lays the buttons out above or below the plot, whichever hides less of the lane near it."""
    width, columns = 96 if actions[0].label else 66, min(len(actions), MAX_COLUMNS)
    height, (x, y) = BUTTON_HEIGHT + 12 * bool(actions[0].label), field_to_page(plot.x, plot.y)
    w, h = columns * (width + 6), -(-len(actions) // columns) * (height + 6)
    left = min(max(x - w / 2, 10), 1274 - w)

    def lane_points_hidden(top: float) -> float:
        box = Box(left, top, w, h).inset(-14)
        near = (at for at in lanes if box.contains(*at) and math.dist(at, (x, y)) < NEAR)
        return sum(1 for _ in near) if top > TOP_LIMIT and top + h < BOTTOM_LIMIT else math.inf

    top = min(y + 36, y - h - 62, key=lane_points_hidden)
    places = (divmod(index, columns) for index in range(len(actions)))
    return [Box(left + c * (width + 6), top + r * (height + 6), width, height) for r, c in places]


def draw_action(
    ui: Ui, box: Box, action: PlotAction, footer: str, enabled: bool, focused: bool
) -> None:
    """`footer` is shown in place of a price."""
    if focused:
        ui.shape("glow", box.inset(-34), theme.ORANGE, 0.5, light=True)
    edge = theme.GOLD if focused else theme.STEEL if enabled else theme.SLATE
    ui.panel(box, edge, theme.SLATE if focused else theme.NIGHT, 0.96)
    art = box.row(24, 38) if action.label else box.row(2, 54)
    tint = theme.WHITE if enabled else theme.STEEL
    for shift in (-9, 9) if action.answer.verb == "upgrade_fully" else (0,):
        ui.picture(action.icon, art.shifted(shift, 0), tint)
    style = theme.LABEL.sized(14).coloured(theme.WHITE if enabled else theme.MIST)
    ui.text(action.label, box.inset(3, 0).row(4, 20), style, "centre")
    line = box.row(box.h - 24, 20)
    if footer or action.price is None:
        ui.text(footer, line.inset(3, 0), style.coloured(theme.GOLD), "centre")
        return
    refund = action.answer.verb == "dismantle"
    colour = theme.LIME if refund else theme.ICE if enabled else theme.DANGER
    price_text = "+" * refund + format_amount(abs(action.price))
    used_width = ui.text(price_text, line.column(20), theme.HUD.coloured(colour), "centre")
    ui.picture(icons.SCRAP, Box.around(line.cx - used_width / 2 - 1, line.cy, 18, 18))
