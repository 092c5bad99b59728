"""Draws a club's weekly goal."""

from game.online import protocol
from game.profile.boards import limit_server_reward
from game.ui.common.rewards.widgets import draw_reward
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_amount, format_countdown, format_progress
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_GOAL_TEXT: dict[protocol.GoalMeasure, str] = {
    "kills": phrase("Slay {count} monsters together."),
    "waves": phrase("Beat {count} waves together."),
    "clears": phrase("Clear {count} runs together."),
    "minutes": phrase("Hold out for {count} minutes together."),
}


def draw_club_goal(ui: Ui, app: AppContext, box: Box, goal: protocol.ClubGoal, me: str) -> None:
    area, met = ui.section(box, tr("This week's goal")), goal.progress >= goal.target
    draw_reward(ui, app, limit_server_reward(app.content, goal.reward), area.right, area.y - 28)
    text = tr(_GOAL_TEXT[goal.counts], count=format_amount(goal.target))
    ui.text(text, area.row(0, 26), theme.BODY.sized(18).coloured(theme.CREAM))
    ui.bar(
        bar := area.row(32, 26), goal.progress / goal.target, theme.GREEN if met else theme.EMBER
    )
    ui.text(format_progress(goal.progress, goal.target), bar, theme.HUD, "centre")
    left = format_countdown(goal.ends - app.profile.now)
    note = tr("Ranked runs count. All who add to it are paid. It ends in {time}.", time=left)
    if met and me in goal.shares:
        note = tr("Done! Your reward is announced on the title screen.")
    elif met:
        note = tr("Done! Add a ranked run within {time}, and you are paid too.", time=left)
    style = theme.SMALL.sized(15).coloured(theme.LIME if met else theme.MIST)
    ui.text(note, area.row(64, area.h - 60), style, wrap=True)
