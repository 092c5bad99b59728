"""What a server's boards pay. A server is a stranger, so its word has limits."""

from collections import deque

from data.content import Content
from data.schema.progress.goals import Reward
from game.online import BackgroundRequest, protocol
from game.ui.app import App
from game.ui.common.server.requests import PolledRequest

MOST_PAID = 1000
"""Of gems, and of gold, in one reward."""
MOST_AT_ONCE = 10
LOOK_SECONDS = 60.0


def payable(content: Content, reward: Reward) -> Reward:
    worn = {f"{kind}.{name}" for kind in ("title", "frame") for name in getattr(content, kind)}
    unlocks = tuple(dict.fromkeys(key for key in reward.unlocks if key in worn))
    gems, gold = min(reward.gems, MOST_PAID), min(reward.gold, MOST_PAID)
    return Reward(gems=gems, gold=gold, unlocks=unlocks)


class ServerRewardCollector:
    """Collects them one at a time. Each becomes news of the profile's."""

    def __init__(self, app: App) -> None:
        self._app, self._feed = app, PolledRequest(app.online.rewards, LOOK_SECONDS)
        self._owed: deque[protocol.Award] = deque()
        self._claim: BackgroundRequest[protocol.Acknowledgement] | None = None

    def update(self, seconds: float) -> None:
        app = self._app
        if self._claim and not self._claim.done:
            return
        if self._owed:
            award = self._owed.popleft()
            award = award.model_copy(update={"reward": payable(app.content, award.reward)})
            self._claim = app.online.collect(award, app.profile.boards.pay_prize)
        elif self._feed.update(seconds) and self._feed.value:
            self._owed += self._feed.value.rewards[:MOST_AT_ONCE]
