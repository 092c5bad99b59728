"""Draws a goal: what it asks for, its progress and its reward."""

from game.profile import GoalProgress
from game.ui.common.rewards.text import reward_text
from game.ui.common.rewards.widgets import draw_entry_picture, draw_progress_bar, draw_reward
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.hold_text import restore_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui


def draw_goal_panel(
    ui: Ui,
    app: AppContext,
    box: Box,
    goal: GoalProgress,
    text: RichText = "",
    press: Callback | None = None,
) -> None:
    """With `text`, the goal is an unlock: that text is shown, and no reward."""
    entry, lock = app.content.entry(goal.key), bool(text)
    has_tooltip = goal.reward.unlocks and not lock
    tooltip = (
        (lambda: Tooltip(tr("Reward"), reward_text(app.content, goal.reward)))
        if has_tooltip
        else None
    )
    name = f"{goal.key} {goal.need}" if lock else goal.key
    focused = ui.focus.add(FocusTarget(name, box, press, tip=tooltip))
    fill = theme.mix(theme.WOOD, theme.PANEL, 0.62) if goal.done else theme.PANEL
    ui.panel(box, theme.GOLD if focused else theme.BRONZE if goal.done else theme.SLATE, fill)
    side = 72 if box.h >= 92 else 56
    icon = Box(box.x + 12, box.cy - side / 2, side, side)
    ui.panel(icon, theme.GOLD if goal.done else theme.STEEL, theme.NIGHT)
    if goal.done:
        ui.rays(icon.inset(2), theme.ORANGE, 0.6, ui.time * 0.1)
    draw_entry_picture(ui, app, goal.key, icon.inset(0 if side == 72 else 1))
    area = box.column(side + 24, box.w - side - 36).inset(0, max((box.h - 100) // 2, 5))
    top = area.row(0, 26)
    used_width = 0 if lock else round(draw_reward(ui, app, goal.reward, top.right, top.cy))
    style = theme.HEADING.sized(20).coloured(theme.GOLD if goal.done else theme.CREAM)
    ui.text(entry.name, top.column(0, top.w - used_width), style)
    description = text or description_text(app.content, entry)
    ui.text(description, area.row(27, area.h - 48), theme.SMALL.coloured(theme.SILVER), wrap=True)
    footer = area.row(area.h - 21, 19)
    if goal.done:
        ui.tag(footer.x, footer.cy, tr("Done"), theme.LIME, 0)
        ui.text(tr("Share") if press and focused else "", footer, theme.LABEL, "right")
    elif not lock and (step := app.profile.hold.step_awaited_by(goal.key)):
        ui.text(restore_text(app.content, *step), footer, theme.LABEL.coloured(theme.ORANGE))
    else:
        draw_progress_bar(ui, footer, goal)
