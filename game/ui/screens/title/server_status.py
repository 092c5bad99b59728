"""The server's part of the title screen: the last upload, and waiting requests."""

from functools import partial

from game.online.api.invitations import invitations
from game.online.api.tournaments import tournaments
from game.online.challenges import unanswered_challenges, unseen_results
from game.online.figures.summaries import send_unsent
from game.ui.common.server.requests import PolledRequest
from game.ui.common.server.upload_status import draw_upload_status
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import Route
from game.ui.routes.online import JoinServerRoute, OnlineRoute
from game.ui.screens.title.featured_banner import FeaturedBanner
from game.ui.screens.title.server_rewards import TITLE_POLL_SECONDS, ServerRewardCollector

INVITATION_SECONDS = 10.0


class ServerStatus:
    """It sends no request until a server is joined."""

    def __init__(self, app: AppContext) -> None:
        self._app, self._rewards = app, ServerRewardCollector(app)
        self.featured = FeaturedBanner(app)
        self._friends = PolledRequest(app.online.friends, TITLE_POLL_SECONDS)
        self._invitations = PolledRequest(partial(invitations, app.online), INVITATION_SECONDS)
        self._challenges = PolledRequest(app.online.challenges, TITLE_POLL_SECONDS)
        self._tournaments = PolledRequest(partial(tournaments, app.online), TITLE_POLL_SECONDS)
        if app.online.account:
            send_unsent(app.online, app.profile.history)
            app.split.refresh(app.online)

    def update(self, seconds: float) -> None:
        if self._app.online.account:
            polls = self._friends, self._challenges, self._invitations, self._tournaments
            for poll in (self._rewards, *polls, self.featured):
                poll.update(seconds)

    def route(self) -> Route:
        """Returns where the Online button leads: to a tab at which somebody is waiting, if any."""
        if not self._app.online.account:
            return JoinServerRoute()
        return OnlineRoute(next(iter(self._waiting()), None))

    def draw_waiting(self, ui: Ui, online_button: Box) -> None:
        if count := sum(self._waiting().values()):
            ui.tag(online_button.right + 4, online_button.y, str(count), theme.GOLD, anchor=1)

    def draw_upload(self, ui: Ui) -> None:
        app = self._app
        if upload := next(reversed(app.online.outbox.values()), None):
            box = Box(20, 528 if app.profile.collection.chests else 620, 340, 80)
            note = tr("See all the runs that you have sent")
            draw_upload_status(
                ui, box, upload, lambda: app.router.push(OnlineRoute("server")), note
            )

    def _waiting(self) -> dict[str, int]:
        """Returns how many things wait for the player, such as challenges, by tab."""
        friends, challenges = self._friends.value, self._challenges.value
        online, invited = self._app.online, self._invitations.value
        listed = self._tournaments.value.tournaments if self._tournaments.value else []
        counts = {
            "together": len(invited.invitations) if invited else 0,
            "challenges": len(unanswered_challenges(online, challenges))
            + len(unseen_results(online, challenges))
            if challenges
            else 0,
            "friends": len(friends.asking) if friends else 0,
            "tournaments": sum(one.can_attempt and not one.used for one in listed),
        }
        return {tab: count for tab, count in counts.items() if count}
