"""Whether the player has agreed to send figures. The game's own record decides, never the server's.

It is for one account, and ends when the player leaves that server."""

from typing import NamedTuple

from game.online.api.figures import FigureStatus
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient
from game.online.errors import ApiError
from game.online.storage import Account, ClientStore


class FigureConsent(NamedTuple):
    account: Account
    since: float
    """By the profile's clock."""
    last_run: str | None
    """The newest run that is sent, or that is from before the consent."""


def current_consent(online: ScoreClient) -> FigureConsent | None:
    """None if there is none, or the file cannot be read."""
    if not (account := online.account) or not online.store.path.exists():
        return None
    query = "SELECT since, last_run FROM figure_consent WHERE account = ?"
    try:
        with online.store.open() as file:
            row = file.execute(query, [account.id]).fetchone()
    except ApiError:
        return None
    return FigureConsent(account, *row) if row else None


def agree(online: ScoreClient, now: float, last_run: str | None) -> BackgroundRequest[FigureStatus]:
    """Runs that begin from `now` on are sent. `last_run` is the newest in the history."""
    account, told = online.account, online.request(FigureStatus, "PUT", "figures/consent")

    def store() -> FigureStatus:
        status = told.wait()
        assert account
        with online.store.open() as file:
            file.execute(
                "REPLACE INTO figure_consent VALUES (?, ?, ?)", [account.id, now, last_run]
            )
        return status

    return BackgroundRequest(store)


def withdraw(online: ScoreClient, delete: bool) -> BackgroundRequest[FigureStatus]:
    """Sending stops even if the server cannot be reached. With `delete`, the server also deletes
    all that it has been sent."""

    def forget_and_tell() -> FigureStatus:
        forget(online.store)
        route = "figures" if delete else "figures/consent"
        return online.request(FigureStatus, "DELETE", route).wait()

    return BackgroundRequest(forget_and_tell)


def forget(store: ClientStore) -> None:
    with store.open() as file:
        file.execute("DELETE FROM figure_consent")
