"""A goal on a plate: what it asks, how near it is and what it pays."""

from game.profile import GoalProgress
from game.ui.common.rewards.text import prize_words
from game.ui.common.rewards.widgets import likeness, meter, prizes
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget, Tooltip
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui


def goal_plate(
    ui: Ui,
    app: AppContext,
    box: Box,
    goal: GoalProgress,
    words: RichText = "",
    press: Callback | None = None,
) -> None:
    """With `words` of its own it is a lock, which pays nothing but itself."""
    entry, lock = app.content.entry(goal.key), bool(words)
    told = goal.reward.unlocks and not lock
    tip = (lambda: Tooltip(tr("Reward"), prize_words(app.content, goal.reward))) if told else None
    name = f"{goal.key} {goal.need}" if lock else goal.key
    focused = ui.focus.add(FocusTarget(name, box, press, tip=tip))
    fill = theme.mix(theme.WOOD, theme.PANEL, 0.62) if goal.done else theme.PANEL
    ui.panel(box, theme.GOLD if focused else theme.BRONZE if goal.done else theme.SLATE, fill)
    side = 72 if box.h >= 92 else 56
    icon = Box(box.x + 12, box.cy - side / 2, side, side)
    ui.panel(icon, theme.GOLD if goal.done else theme.STEEL, theme.NIGHT)
    if goal.done:
        ui.rays(icon.inset(2), theme.ORANGE, 0.6, ui.time * 0.1)
    likeness(ui, app, goal.key, icon.inset(0 if side == 72 else 1))
    room = box.column(side + 24, box.w - side - 36).inset(0, max((box.h - 100) // 2, 5))
    top = room.row(0, 26)
    taken = 0 if lock else round(prizes(ui, app, goal.reward, top.right, top.cy))
    style = theme.HEADING.sized(20).coloured(theme.GOLD if goal.done else theme.CREAM)
    ui.text(entry.name, top.column(0, top.w - taken), style)
    said = words or description_text(app.content, entry)
    ui.text(said, room.row(27, room.h - 48), theme.SMALL.coloured(theme.SILVER), wrap=True)
    foot = room.row(room.h - 21, 19)
    if goal.done:
        ui.tag(foot.x, foot.cy, tr("Done"), theme.LIME, 0)
        ui.text(tr("Share") if press and focused else "", foot, theme.LABEL, "right")
    else:
        meter(ui, foot, goal)
