"""Which entries start locked, and whether the player owns them."""

from data.content import Content
from data.schema.progress.goals import Unlock
from game.profile.store.state import ProfileState

LOCKABLE = (
    "hero", "difficulty", "skill", "perk", "enhancement", "monster", "tower", "map", "stage",
    "relic",
)  # fmt: skip
WEARABLE = ("skin", "title", "frame")


def unlock_rules(content: Content) -> dict[str, Unlock]:
    """How to unlock each entry that starts locked, by `KIND.ID`."""
    return {
        f"{kind}.{name}": entry.unlock
        for kind in LOCKABLE + WEARABLE
        for name, entry in getattr(content, kind).items()
        if entry.unlock is not None
    }


def is_hidden(content: Content, state: ProfileState, key: str) -> bool:
    """Whether this is a secret map that is still locked, or a hidden stage that the player has not
    seen. No screen lists those."""
    entry = content.entry(key)
    if key.startswith("stage."):
        return bool(entry.hidden) and key not in state.met
    return key.startswith("map.") and entry.secret and bool(entry.unlock) and key not in state.owned


def owns(content: Content, state: ProfileState, key: str) -> bool:
    """Whether the entry has been unlocked, or was never locked."""
    return key in state.owned or getattr(content.entry(key), "unlock", None) is None
