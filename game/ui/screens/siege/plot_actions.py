"""The actions for one plot, as a row of buttons beside it."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from components.choices import Answer, BuildChoice, Plot, Verb
from data.content import Content
from data.matchups import good_against, poor_against
from data.schema.fields import Threat
from data.schema.siege.maps import MapDef
from data.schema.siege.towers import Priority, TowerForm
from data.threats import threats_of
from game.ui.common.threats import LOOKS
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.view import View

PRIORITIES: dict[Priority, tuple[str, str]] = {
    "first": (phrase("First"), phrase("It aims at the monster that is nearest to the lantern.")),
    "nearest": (phrase("Nearest"), phrase("It aims at the monster that is nearest to itself.")),
    "strongest": (phrase("Strongest"), phrase("It aims at the monster with the most health.")),
    "fliers": (phrase("Fliers"), phrase("It aims at fliers first, if it can hit them.")),
    "crowd": (phrase("Crowd"), phrase("It aims where the monsters are thickest.")),
}
BUTTON_HEIGHT, MAX_COLUMNS = 76, 9
TOP_LIMIT, BOTTOM_LIMIT, NEAR = 62, 576, 150


class PlotAction(NamedTuple):
    answer: Answer
    icon: str
    tower: str
    level: int
    """The tower's level after the action."""
    label: str = ""
    price: int | None = None
    """Below zero, a refund."""
    branch: str | None = None
    """The tower's branch after the action."""

    @property
    def name(self) -> str:
        if self.answer.verb == "branch":
            return f"branch {self.branch}"
        return f"build {self.tower}" if self.answer.verb == "build" else self.answer.verb


def actions_for(view: View, content: Content, choice: BuildChoice, index: int) -> list[PlotAction]:
    """`view` is that of the hero whose cards count for the plot's tower."""
    if choice.plots[index].tower:
        return tower_actions(view, content, choice, index)
    return build_actions(content, choice, index)


def tower_form(content: Content, tower: str, branch: str | None) -> TowerForm:
    return content.branch[branch] if branch else content.tower[tower]


def nearest_plot(view: View, choice: BuildChoice) -> int:
    gaps = [math.dist(plot[:2], (view.position.x, view.position.y)) for plot in choice.plots]
    return gaps.index(min(gaps))


def build_actions(content: Content, choice: BuildChoice, index: int) -> list[PlotAction]:
    return [
        PlotAction(choice.building(index, n), icon_of(content.tower[name]), name, 1, price=price)
        for n, (name, price, _) in enumerate(choice.plans)
    ]


def tower_actions(
    view: View, content: Content, choice: BuildChoice, index: int
) -> list[PlotAction]:
    plot = choice.plots[index]
    same = PlotAction(
        Answer("aim", index), icons.AIM, plot.tower or "", plot.level, branch=plot.branch
    )
    actions = _upgrades(view, content, choice, index) + [
        PlotAction(
            choice.branching(index, n),
            icon_of(content.branch[name]),
            same.tower,
            plot.level + 1,
            content.branch[name].name,
            price,
            name,
        )
        for n, (name, price, _) in enumerate(plot.branches)
    ]
    numbers = view.tower_numbers(same.tower, plot.level, plot.branch)
    if numbers.damage and not numbers.soldiers:
        actions.append(same._replace(label=tr("Target")))
    if plot.undo_refund is not None:
        undo = Answer("undo", index)
        actions.append(
            same._replace(answer=undo, icon=icons.UNDO, label=tr("Undo"), price=-plot.undo_refund)
        )
    if plot.undo_refund is None or plot.level > 1:
        clear, label = Answer("dismantle", index), tr("Dismantle")
        actions.append(
            same._replace(answer=clear, icon=icons.DISMANTLE, label=label, price=-plot.refund)
        )
    return actions


def _upgrades(view: View, content: Content, choice: BuildChoice, index: int) -> list[PlotAction]:
    name, level = choice.plots[index].tower or "", choice.plots[index].level
    later = range(level + 1, len(content.tower[name].prices) + 1)
    totals = list(accumulate(view.tower_numbers(name, one).price for one in later))
    steps = sum(total <= choice.scrap for total in totals) or len(totals)
    ways: list[tuple[Verb, int, str]] = [
        ("upgrade", 1, tr("Upgrade")),
        ("upgrade_fully", steps, tr("All you can")),
    ]
    return [
        PlotAction(Answer(verb, index), icons.UPGRADE, name, level + n, label, totals[n - 1])
        for verb, n, label in ways[: len(totals)]
    ]


def action_text(
    content: Content, plot: Plot, action: PlotAction | None, form: TowerForm, level: int
) -> RichText:
    """Says what the action does, or else what the tower does at this level."""
    match action and action.name:
        case "aim":
            return tr(PRIORITIES[plot.priority][1])
        case "dismantle":
            return tr("Clear the plot, and take back {scrap} scrap.", scrap=plot.refund)
        case "undo":
            return tr("Take back the last thing bought here in this pause, for its full price.")
    return description_text(content, form, level)


def verdicts(
    content: Content, choice: BuildChoice, form: TowerForm
) -> tuple[list[Threat], list[Threat]]:
    """Returns the coming threats that a tower answers, and those that foil it."""
    monsters = (content.monster[item.monster] for item in choice.coming)
    # One that only flees is no reason to pass a tower over.
    attackers = (monster for monster in monsters if not monster.flees_after)
    coming = {threat for monster in attackers for threat in threats_of(content, monster)}
    good, poor = (
        [threat for threat in judge(content, form) if threat in coming]
        for judge in (good_against, poor_against)
    )
    return good, poor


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
    width, height = (96, BUTTON_HEIGHT + 12) if actions[0].label else (66, BUTTON_HEIGHT)
    if plot.branches:
        width, height = 116, BUTTON_HEIGHT + 42
    columns, (x, y) = min(len(actions), MAX_COLUMNS), field_to_page(plot.x, plot.y)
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
    art = box.row(24, box.h - 50) if action.label else box.row(2, 54)
    tint = theme.WHITE if enabled else theme.STEEL
    for shift in (-9, 9) if action.answer.verb == "upgrade_fully" else (0,):
        ui.picture(action.icon, art.shifted(shift, 0), tint)
    style = theme.LABEL.sized(14).coloured(theme.WHITE if enabled else theme.MIST)
    ui.text(action.label, box.inset(3, 0).row(4, 20), style, "centre")
    line = box.row(box.h - 24, 20)
    if footer or action.price is None:
        ui.text(footer, line.inset(3, 0), style.coloured(theme.GOLD), "centre")
        return
    refund = action.answer.verb in ("dismantle", "undo")
    colour = theme.LIME if refund else theme.ICE if enabled else theme.DANGER
    price_text = "+" * refund + format_amount(abs(action.price))
    used_width = ui.text(price_text, line.column(20), theme.HUD.coloured(colour), "centre")
    ui.picture(icons.SCRAP, Box.around(line.cx - used_width / 2 - 1, line.cy, 18, 18))


def draw_verdicts(ui: Ui, box: Box, good: Sequence[Threat], poor: Sequence[Threat]) -> None:
    """Marks a button's sides with the coming threats that its tower answers, and that foil it."""
    for threats, x, colour in ((good, box.x, theme.LIME), (poor, box.right - 22, theme.DANGER)):
        for index, threat in enumerate(threats[:3]):
            badge = Box(x, box.bottom - 46 - index * 21, 22, 22)
            ui.rect(badge, colour)
            ui.rect(badge.inset(2), theme.INK)
            ui.picture(LOOKS[threat].icon, badge.inset(2))
