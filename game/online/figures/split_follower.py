"""Keeps the player's side of the host's split at hand, so that starting a run waits for nothing."""

from data.content import Content
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient
from game.online.figures.consent import current_consent
from game.online.figures.split_runs import ActiveSplit, find_split


class SplitFollower:
    def __init__(self) -> None:
        self._known: ActiveSplit | None = None
        self._request: BackgroundRequest[ActiveSplit | None] | None = None

    @property
    def latest(self) -> ActiveSplit | None:
        """The last that the server told of. It stays while the server cannot be reached."""
        if self._request and self._request.done:
            self._known = self._known if self._request.cause else self._request.value
            self._request = None
        return self._known

    @property
    def content(self) -> Content | None:
        """That of the player's side, if it has a pack."""
        return self._known.content if self._known else None

    def refresh(self, online: ScoreClient) -> None:
        known = self.latest
        self._request = self._request or find_split(online, known)

    def current(self, online: ScoreClient) -> ActiveSplit | None:
        """The split, if the player's consent to it still stands."""
        consent = current_consent(online) if (split := self.latest) else None
        return split if split and consent and consent.account.id == split.account else None
