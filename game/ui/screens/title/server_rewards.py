"""Collects the rewards that the server's boards have paid."""

from collections import deque

from game.online import BackgroundRequest, protocol
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext

MAX_AT_ONCE = 10
TITLE_POLL_SECONDS = 60.0


class ServerRewardCollector:
    """Claims one reward at a time. The profile announces each with a notice."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._poll = app, PolledRequest(app.online.rewards, TITLE_POLL_SECONDS)
        self._unclaimed: deque[protocol.Award] = deque()
        self._claim: BackgroundRequest[protocol.Acknowledgement] | None = None

    def update(self, seconds: float) -> None:
        app = self._app
        if self._claim and not self._claim.done:
            return
        if self._unclaimed:
            self._claim = app.online.collect(
                self._unclaimed.popleft(), app.profile.boards.pay_prize
            )
        elif self._poll.update(seconds) and self._poll.value:
            self._unclaimed += self._poll.value.rewards[:MAX_AT_ONCE]
