"""What a match's players and their states are called."""

from game.ui.i18n.language import phrase, tr
from game.versus.messages import FieldState
from game.versus.setup import MatchSetup

STATES: dict[FieldState, str] = {
    "playing": phrase("Fighting"),
    "fell": phrase("Fallen"),
    "gave_up": phrase("Gave up"),
    "dropped": phrase("Dropped"),
    "stood": phrase("Still standing"),
}


def player_name(setup: MatchSetup | None, seat: int) -> str:
    """A replay has no setup, and so no names."""
    if not setup or seat >= len(setup.contestants):
        return tr("Player {number}", number=seat + 1)
    contestant = setup.contestants[seat]
    return tr("Bot {number}", number=seat + 1) if contestant.bot else contestant.name
