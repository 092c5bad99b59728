"""The message for each error that a request or an upload can have."""

from game.online import MAX_TEXT_LENGTH, ErrorCause
from game.ui.i18n.language import phrase, tr

ERROR_TEXT: dict[ErrorCause, str] = {
    "no_server": phrase("You have not joined a server."),
    "address": phrase("That is not a server's address. One looks like boards.example.org."),
    "unreachable": phrase("The server does not answer. You may be offline, or it may be down."),
    "certificate": phrase("The server's certificate is not trusted, so nothing was sent."),
    "strange": phrase("What answered is not a Lanternhold server of this release."),
    "storage": phrase("The file online.sqlite in your folder cannot be read or written."),
    "token": phrase("The server no longer knows you. Leave it and join it again."),
    "rate": phrase("The server has had too many requests from you. Wait a little."),
    "busy": phrase("The server is too busy just now."),
    "request": phrase("The server did not understand. It may be of another release."),
    "missing": phrase("The server does not have that, or no longer does."),
    "forbidden": phrase("That is not yours to do."),
    "name": phrase("A name is plain text of 1 to {name} characters."),
    "message": phrase("A message is plain text of 1 to {message} characters."),
    "title": phrase("A title is plain text of 1 to {title} characters."),
    "advice": phrase("Advice is plain text of 1 to {advice} characters."),
    "not_open": phrase("That tournament is not open."),
    "no_attempts": phrase("You have used all your attempts."),
    "secret": phrase("That run stays secret until its tournament is finished."),
    "consent": phrase("You have not agreed to send figures."),
    "code": phrase("No other player or club on this server has that code."),
    "full": phrase("The server's limit is reached, so there is no room for another."),
    "in_club": phrase("Leave your club before you join another."),
    "no_club": phrase("You are not in a club."),
    "removed": phrase("The owner removed you from that club."),
    "claimed": phrase("That reward has been claimed already."),
    "damaged": phrase("The replay is cut off or damaged."),
    "too_large": phrase("The replay is larger than the server takes."),
    "too_long": phrase("The run is longer than the server takes."),
    "too_slow": phrase("The run took the server too long to verify."),
    "crashed": phrase("The server could not play the run."),
    "rules": phrase("The run is from another release of the game."),
    "content": phrase("The run is from another release, or needs other packs."),
    "pack": phrase("A run with a pack is not ranked."),
    "grant": phrase("A run that began with extra cards is not ranked."),
    "resumed": phrase("A continued run is not ranked."),
    "unranked": phrase("The run was not played by the ranked rules."),
    "daily": phrase("The day of that Daily is over."),
    "weekly": phrase("The week of that Siege is over."),
    "edited": phrase("The replay does not play out as it says."),
    "attempt": phrase("The run came too late, or is not the tournament's."),
    "copy": phrase("The run is a copy of another player's."),
    "challenge": phrase("The challenge was answered or withdrawn, or is of another run."),
}


def error_text(cause: ErrorCause | None) -> str:
    return tr(ERROR_TEXT[cause], **MAX_TEXT_LENGTH) if cause else ""
