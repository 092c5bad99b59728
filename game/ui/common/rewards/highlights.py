"""The text and colour of a highlight, such as a record, that can be shared."""

from game.profile import Highlight
from game.ui.common.rewards.text import reward_icon
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount, format_ticks
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme

HIGHLIGHT_STYLES = {
    "record": (phrase("New record"), theme.ORANGE),
    "legendary": (phrase("Legendary pick"), theme.GOLD),
    "hero": (phrase("New hero"), theme.SKY),
    "achievement": (phrase("Achievement"), theme.GOLD),
}


def highlight_headline(app: AppContext, highlight: Highlight) -> tuple[str, str]:
    """Returns its icon and its headline."""
    if highlight.kind != "record" or not highlight.record:
        return reward_icon(app.content, highlight.key), entry_of(app.content, highlight.key).name
    result, cleared = highlight.record.result, highlight.record.earned.cleared_ticks
    return icons.MEDAL, {
        "wave": tr("Wave {wave}", wave=result.wave),
        "kills": tr("{kills} slain", kills=format_amount(result.kills)),
        "clear": tr("Cleared in {time}", time=format_ticks(cleared or 0)),
    }[highlight.key]
