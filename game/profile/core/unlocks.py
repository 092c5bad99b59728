"""Which entries start locked, and whether the player owns them."""

from data.content import Content
from data.schema.progress.goals import BehindStep, Unlock
from game.profile.store.state import ProfileState

LOCKABLE = (
    "hero", "difficulty", "skill", "perk", "enhancement", "monster", "tower", "map", "stage",
    "relic", "branch", "pact",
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
    """Whether the entry has been unlocked, or was never locked. A resident is once free."""
    if key.startswith("resident."):
        return key in state.owned
    return key in state.owned or getattr(content.entry(key), "unlock", None) is None


def is_waiting(thing: BehindStep, state: ProfileState) -> bool:
    """Whether a lock or an achievement still waits for its building's step."""
    return thing.building is not None and state.restored.get(thing.building, 0) < thing.step


def behind_steps(content: Content) -> dict[str, BehindStep]:
    """The locks and achievements that name a building, by their entry's key."""
    achievements = {f"achievement.{name}": one for name, one in content.achievement.items()}
    things: dict[str, BehindStep] = {**unlock_rules(content), **achievements}
    return {key: thing for key, thing in things.items() if thing.building}


def waiting_for_step(content: Content, building: str, step: int) -> list[str]:
    things = behind_steps(content).items()
    return [key for key, thing in things if (thing.building, thing.step) == (building, step)]


def due_residents(content: Content, state: ProfileState) -> list[str]:
    """The residents who are not yet free and whose turn has come, in order."""
    free = {name for name in content.resident if f"resident.{name}" in state.owned}
    due = (n for n, one in content.resident.items() if n not in free and free.issuperset(one.after))
    return sorted(due, key=lambda name: content.resident[name].order)
