"""What the player is told about a room: why they are out of it, and how a run in it ended."""

from data.content import Content
from game.online.address import short_address
from game.online.rooms import Member, Refusal, RoomCause, RunEnding
from game.online.rooms.compatibility import edition_of
from game.online.rooms.messages import NoticeCause, RoomKind
from game.ui.i18n.language import phrase, tr

MOST_PACKS_NAMED = 8
KIND_NAMES: dict[RoomKind, str] = {"coop": phrase("Co-op"), "versus": phrase("Versus")}
NOTICE_TEXT: dict[NoticeCause, str] = {
    "chat_rate": phrase("You are writing too fast, so that line was not sent."),
    "message": phrase("That line could not be sent."),
    "not_ready": phrase("Someone changed their mind just as the run was to start."),
}
_MISBEHAVED = phrase("The room could not follow what this game sent, and dropped it.")
_REFUSAL_TEXT: dict[RoomCause, str] = {
    "unreachable": phrase(
        "Nothing answers at {address}. Check the address, and that the host's firewall lets the"
        " game in."
    ),
    "certificate": phrase("The server's certificate is not trusted, so nothing was sent."),
    "strange": phrase("What answered at {address} is not a room of this release."),
    "lost": phrase("The connection to the room broke, and did not come back."),
    "code": phrase("There is no room {code} at {address}. Check the code; or it may have closed."),
    "token": phrase("The server no longer knows you. Leave it and join it again."),
    "full": phrase("Every seat in the room is taken."),
    "started": phrase("The room's run has begun. You can join when it is over."),
    "release": phrase("The room plays another release of the game. Everyone needs the same one."),
    "packs": phrase("The room plays with other packs. Everyone needs the same ones."),
    "removed": phrase("The room's leader removed you."),
    "replaced": phrase("You have taken this seat from another window."),
    "junk": _MISBEHAVED,
    "too_large": _MISBEHAVED,
    "rate": _MISBEHAVED,
    "forbidden": _MISBEHAVED,
    "silent": phrase("This game fell silent for too long, and the room dropped it."),
    "too_long": phrase("The room has been open for as long as a room may be."),
    "closed": phrase("The host has closed the room."),
}


def member_name(member: Member) -> str:
    return tr("Bot") if member.bot else member.name


def refusal_lines(content: Content, refusal: Refusal, address: str, code: str) -> list[str]:
    """The cause and, where the room's release or packs differ, both sides'."""
    lines = [tr(_REFUSAL_TEXT[refusal.cause], address=short_address(address), code=code)]
    theirs, ours = refusal.edition, edition_of(content)
    if theirs and theirs.rules != ours.rules:
        text = tr(
            "The room: release {theirs}. You: release {ours}.", theirs=theirs.rules, ours=ours.rules
        )
        return [*lines, text]
    if theirs and refusal.cause == "packs":
        their_packs, our_packs = (one.packs + one.features for one in (theirs, ours))
        lines.append(tr("The room's packs: {names}", names=_listed(their_packs)))
        lines.append(tr("Your packs: {names}", names=_listed(our_packs)))
        if their_packs == our_packs:
            lines.append(tr("Their versions or their settings differ."))
    return lines


def mismatch_lines(ending: RunEnding) -> list[str]:
    lines = [tr("The players' games no longer agreed, so the run has ended. It is not your fault.")]
    if ending.field:
        lines.append(tr("The first thing to differ was: {field}", field=ending.field))
    if ending.report:
        lines.append(tr("A report for the game's makers is at {path}", path=ending.report))
    return lines


def _listed(names: tuple[str, ...]) -> str:
    shown = ", ".join(names[:MOST_PACKS_NAMED]) + ", …" * (len(names) > MOST_PACKS_NAMED)
    return shown or tr("None")
