"""How a plan is named, and how its marks look."""

from data.content import Content
from game.profile.planner import PlanMark
from game.profile.store.state import Plan
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui


def plan_name(content: Content, plan: Plan) -> str:
    return content.build[plan.build].name if plan.build else plan.name[:60] or tr("Your own")


def plan_badge(mark: PlanMark) -> tuple[str, theme.Colour]:
    return (tr("PLANNED"), theme.SKY) if mark == "pinned" else (tr("INGREDIENT"), theme.ICE)


def draw_pin(ui: Ui, box: Box, size: float = 22) -> None:
    """Sticks a pin in the box's top right corner."""
    ui.picture(icons.PIN, Box.around(box.right - size / 5, box.y + size / 5, size, size))


def draw_planned_tag(ui: Ui, box: Box, y: float) -> None:
    """Marks something that the merchant sells."""
    ui.tag(box.x - 8, box.y + y, *plan_badge("pinned"), anchor=0)
    draw_pin(ui, box, 40)
