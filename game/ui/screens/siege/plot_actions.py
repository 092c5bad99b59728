"""What can be done with one plot, as a row of buttons beside it."""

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
HIGH, IN_A_ROW = 76, 8
CEILING, FLOOR, NEAR = 62, 604, 150


class PlotAction(NamedTuple):
    answer: Answer
    icon: str
    tower: str
    level: int
    """That the tower would then have."""
    label: str = ""
    price: int | None = None
    """Below zero, a refund."""

    @property
    def name(self) -> str:
        return f"build {self.tower}" if self.answer.verb == "build" else self.answer.verb


def plans_for(content: Content, choice: BuildChoice, index: int) -> list[PlotAction]:
    return [
        PlotAction(choice.building(index, n), icon_of(content.tower[name]), name, 1, price=price)
        for n, (name, price, _) in enumerate(choice.plans)
    ]


def orders_for(choice: BuildChoice, index: int, levels: Sequence[TowerNumbers]) -> list[PlotAction]:
    plot = choice.plots[index]
    name, level, orders = plot.tower or "", plot.level, []
    if sums := list(accumulate(one.price for one in levels[level:])):
        orders += [
            PlotAction(
                Answer("upgrade", index), icons.UPGRADE, name, level + 1, tr("Upgrade"), sums[0]
            )
        ]
    if len(sums) > 1:
        steps = sum(total <= choice.scrap for total in sums) or len(sums)
        fully = Answer("upgrade_fully", index)
        orders += [
            PlotAction(
                fully, icons.UPGRADE, name, level + steps, tr("All you can"), sums[steps - 1]
            )
        ]
    return [
        *orders,
        PlotAction(Answer("aim", index), icons.AIM, name, level, tr("Target")),
        PlotAction(
            Answer("dismantle", index), icons.DISMANTLE, name, level, tr("Dismantle"), -plot.refund
        ),
    ]


def roadside(ground: MapDef) -> list[tuple[float, float]]:
    """Points of the page, evenly spread along every lane."""
    legs = {leg for lane in ground.lanes for leg in pairwise(lane.points)}
    return [
        field_to_page(a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps)
        for a, b in legs
        for steps in [int(math.hypot(b.x - a.x, b.y - a.y) / 8) + 1]
        for step in range(steps)
    ]


def laid_out(
    orders: Sequence[PlotAction], plot: Plot, road: Sequence[tuple[float, float]]
) -> list[Box]:
    """Above or below the plot, whichever hides less of the road near it."""
    wide, columns = 96 if orders[0].label else 66, min(len(orders), IN_A_ROW)
    high, (x, y) = HIGH + 12 * bool(orders[0].label), field_to_page(plot.x, plot.y)
    w, h = columns * (wide + 6), -(-len(orders) // columns) * (high + 6)
    left = min(max(x - w / 2, 10), 1274 - w)

    def hides(top: float) -> float:
        box = Box(left, top, w, h).inset(-14)
        near = (at for at in road if box.contains(*at) and math.dist(at, (x, y)) < NEAR)
        return sum(1 for _ in near) if top > CEILING and top + h < FLOOR else math.inf

    top = min(y + 36, y - h - 62, key=hides)
    places = (divmod(index, columns) for index in range(len(orders)))
    return [Box(left + c * (wide + 6), top + r * (high + 6), wide, high) for r, c in places]


def draw_order(ui: Ui, box: Box, order: PlotAction, foot: str, able: bool, lit: bool) -> None:
    """`foot` stands in place of a price."""
    if lit:
        ui.shape("glow", box.inset(-34), theme.ORANGE, 0.5, light=True)
    edge = theme.GOLD if lit else theme.STEEL if able else theme.SLATE
    ui.panel(box, edge, theme.SLATE if lit else theme.NIGHT, 0.96)
    art, tint = (
        box.row(24, 38) if order.label else box.row(2, 54),
        theme.WHITE if able else theme.STEEL,
    )
    for shift in (-9, 9) if order.answer.verb == "upgrade_fully" else (0,):
        ui.picture(order.icon, art.shifted(shift, 0), tint)
    style = theme.LABEL.sized(14).coloured(theme.WHITE if able else theme.MIST)
    ui.text(order.label, box.inset(3, 0).row(4, 20), style, "centre")
    line = box.row(box.h - 24, 20)
    if foot or order.price is None:
        ui.text(foot, line.inset(3, 0), style.coloured(theme.GOLD), "centre")
        return
    refund = order.answer.verb == "dismantle"
    colour = theme.LIME if refund else theme.ICE if able else theme.DANGER
    figure = "+" * refund + format_amount(abs(order.price))
    taken = ui.text(figure, line.column(20), theme.HUD.coloured(colour), "centre")
    ui.picture(icons.SCRAP, Box.around(line.cx - taken / 2 - 1, line.cy, 18, 18))
