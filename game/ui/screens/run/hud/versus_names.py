"""What a match's players are called."""

from game.ui.i18n.language import tr
from game.versus.setup import MatchSetup


def player_name(setup: MatchSetup | None, seat: int) -> str:
    """A replay has no setup, and so no names."""
    if not setup or seat >= len(setup.contestants):
        return tr("Player {number}", number=seat + 1)
    contestant = setup.contestants[seat]
    return tr("Bot {number}", number=seat + 1) if contestant.bot else contestant.name
