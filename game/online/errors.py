"""Why a request or a run was refused, as a word that a screen can translate."""

from typing import Literal, get_args

from pydantic import ValidationError

ErrorCause = Literal[
    # Found by the game itself.
    "no_server",  # The player has joined none.
    "address",  # Not an http or https address.
    "unreachable",  # No connection, or no answer in time.
    "certificate",  # The server's certificate is not trusted.
    "strange",  # The response is not from a Lanternhold server of this release.
    "storage",  # The file of the account and the outbox cannot be used.
    # Returned by the server for any request.
    "token",  # The server does not know this player: join it again.
    "rate",  # Too many requests; try later.
    "busy",  # The server's queue is full, or its disk; try later.
    "request",  # The request is malformed.
    "missing",  # No such thing, or no longer.
    "forbidden",  # This player may not do that.
    "name",  # Empty, too long, or not plain text.
    "message",  # Likewise.
    "title",  # Likewise, of a guide or a tournament.
    "advice",  # Likewise.
    "not_open",  # The tournament has not opened, or has closed.
    "no_attempts",  # The player has used them all.
    "secret",  # The run's tournament is not finished.
    "consent",  # The player has not agreed to send figures.
    "code",  # No friend or club has this code.
    "full",  # Too many friends, members or open challenges.
    "in_club",  # Leave one club before joining another.
    "no_club",
    "removed",  # The owner removed this player from that club.
    "claimed",  # The reward was claimed before.
    # Returned by the server for a run.
    "damaged",  # Cut off, or not a replay.
    "too_large",
    "too_long",
    "too_slow",  # It took too long to verify.
    "crashed",  # It could not be played at all.
    "rules",  # From another release.
    "content",  # From another release, or other packs.
    "pack",
    "grant",
    "resumed",
    "unranked",
    "daily",  # Not today's Daily, and past the grace period.
    "weekly",  # Likewise, not this week's Siege.
    "edited",  # It does not play out as it says.
    "attempt",  # Not by its tournament's rules, or too late for its attempt.
    "copy",  # Of another player's run.
    "challenge",  # Not the challenge's run, or the challenge is answered or gone.
    # For a pack.
    "bad_pack",  # It has faults, holds code, or is too costly to check.
    "version",  # This version, or a higher one, has been published.
    "requirement",  # No set of versions gives every pack what it requires.
    "download",  # What arrived is not what the server listed.
    "clash",  # It does not load with the packs that are on.
    "packs_folder",  # The player's packs folder cannot take it.
]
ERROR_CAUSES: tuple[ErrorCause, ...] = get_args(ErrorCause)

MAX_LISTED_ERRORS = 100
"""Listing millions of validation errors would take gigabytes."""


class ApiError(Exception):
    """A failed request or a refused run. `cause` is for the screen, and `reason` for a log."""

    def __init__(self, cause: ErrorCause, reason: str, retry_after: float | None = None) -> None:
        super().__init__(cause, reason, retry_after)
        self.cause, self.reason, self.retry_after = cause, reason, retry_after

    def __str__(self) -> str:
        return self.reason


def describe_error(error: ValidationError) -> str:
    """The first validation error, in one short line."""
    if error.error_count() > MAX_LISTED_ERRORS:
        return f"it has {error.error_count()} faults"
    first = error.errors(include_input=False)[0]
    return ": ".join(filter(None, (".".join(map(str, first["loc"]))[:100], first["msg"])))
