"""Compares two games' releases and packs, to tell whether they would play a run alike."""

from data.content import Content
from data.plugins import installed_features
from game.online.rooms.messages import Edition, RoomError


def edition_of(content: Content) -> Edition:
    return Edition(
        rules=content.rules_version,
        content=content.digest,
        packs=content.packs,
        features=tuple(sorted(installed_features())),
    )


def check_edition(room: Edition, joiner: Edition) -> None:
    """Raises `RoomError` if they differ. Packs of only text, art or sound make no difference."""
    if room.rules != joiner.rules:
        reason = f"the room plays release {room.rules}, and this game is release {joiner.rules}"
        raise RoomError("release", reason, room)
    if (room.content, room.features) == (joiner.content, joiner.features):
        return
    theirs, ours = room.packs + room.features, joiner.packs + joiner.features
    if not (theirs or ours):
        raise RoomError("release", "the room plays another build of this release", room)
    if theirs == ours:
        reason = f"the room has other versions or settings of these packs: {_listed(theirs)}"
    else:
        reason = f"the room's packs are: {_listed(theirs)}; and this game's are: {_listed(ours)}"
    raise RoomError("packs", reason, room)


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(names) or "none"
