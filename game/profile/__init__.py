"""The player's progress between runs, with no window. Start with `Profile`.

Entries are named by key, `KIND.ID`, and `content.entry(key)` has the name, description and icon.
Times are seconds since 1970, and days are UTC days. No text for players is made here."""

from game.profile.ads import AdImpression, AdProvider, Placement, TipImpression
from game.profile.boards import LocalBoard, LocalBoardRow
from game.profile.challenge_codes import ChallengeCodeError, challenge_code, read_challenge
from game.profile.codex import CodexEntry
from game.profile.collection import UnlockOptions
from game.profile.core.transaction import RewardNotice
from game.profile.goal_progress import GoalProgress, LiveEvent
from game.profile.hold import BuildingStatus
from game.profile.play.payout import RunSummary
from game.profile.play.session import RunSession
from game.profile.profile import Profile
from game.profile.sharing import Highlight
from game.profile.siege.maps import MapStatus, StaminaStatus, SweepResult
from game.profile.store.state import InventoryItem, RunRecord
from game.profile.store.store import StorageWarning

__all__ = [
    "AdImpression",
    "AdProvider",
    "BuildingStatus",
    "ChallengeCodeError",
    "CodexEntry",
    "GoalProgress",
    "Highlight",
    "InventoryItem",
    "LiveEvent",
    "LocalBoard",
    "LocalBoardRow",
    "MapStatus",
    "Placement",
    "Profile",
    "RewardNotice",
    "RunRecord",
    "RunSession",
    "RunSummary",
    "StaminaStatus",
    "StorageWarning",
    "SweepResult",
    "TipImpression",
    "UnlockOptions",
    "challenge_code",
    "read_challenge",
]
