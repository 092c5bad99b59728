"""Says what the player must do for an unlock that is on its way."""

from data.content import Content
from game.profile import GoalProgress
from game.ui.common.rewards.text import plain_description
from game.ui.i18n.goal_text import goal_text
from game.ui.i18n.hold_text import whereabouts_text
from game.ui.i18n.language import tr


def next_unlock_text(content: Content, unlock: GoalProgress) -> str:
    """`unlock` is one of `profile.goals.unlocks()`."""
    kind, _, name = unlock.key.partition(".")
    if kind == "resident":
        return whereabouts_text(content, name)
    if unlock.through:
        return plain_description(content, unlock.through)
    if unlock.goal:
        return goal_text(content, unlock.goal)
    if kind == "building":
        if unlock.share >= 1:
            return tr("Restore it now, in the Hold.")
        return content.building[name].steps[unlock.step - 1].description or tr("Banked gold")
    if unlock.share >= 1 and kind == "hero":
        return tr("Buy it on the hero screen")
    return tr("Bought with banked gold.")
