"""Draws a card or relic between runs, where it may still be locked."""

from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock
from game.ui.context import AppContext
from game.ui.i18n.content_text import tooltip_for
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.rarity import rarity_colours
from game.ui.kit.widgets import Ui


def draw_card_with_lock(ui: Ui, app: AppContext, box: Box, key: str) -> None:
    entry = app.content.entry(key)
    if app.profile.collection.owns(key):
        ui.slot(box, icon_of(entry), rarity_colours(entry).dark)
    else:
        ui.slot(box, icon_of(entry), theme.SLATE, theme.STEEL)
        draw_padlock(ui, box.right - 8, box.bottom - 10)


def card_tooltip_with_lock(app: AppContext, key: str) -> Tooltip:
    """Its description, and how to unlock it if it is locked."""
    tip = tooltip_for(app.content, key)
    if not (lock := app.profile.collection.unlock_options(key)):
        return tip
    words = ((tip.words, None),) if isinstance(tip.words, str) else tip.words
    way = " ".join(unlock_instructions(app.content, key, lock))
    return tip._replace(words=(*words, (f"\n{way}", theme.ORANGE)))
