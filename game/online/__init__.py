"""The client of a score server, with no window. Start with `ScoreClient`."""

from game.online.background import BackgroundRequest
from game.online.client import ChallengeRace, ScoreClient
from game.online.errors import ERROR_CAUSES, ApiError, ErrorCause
from game.online.storage import Account, PendingUpload
from game.online.text import MAX_TEXT_LENGTH

__all__ = [
    "ERROR_CAUSES",
    "MAX_TEXT_LENGTH",
    "Account",
    "ApiError",
    "BackgroundRequest",
    "ChallengeRace",
    "ErrorCause",
    "PendingUpload",
    "ScoreClient",
]
