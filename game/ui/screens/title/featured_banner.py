"""The title's banner for what the joined server features."""

from functools import partial

from game.online.api import packs
from game.ui.common.server.featured import event_timing
from game.ui.common.server.requests import PolledRequest
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.online import OnlineRoute
from game.ui.screens.title.server_rewards import TITLE_POLL_SECONDS

BOX = Box(1000, 84, 260, 56)


class FeaturedBanner:
    """It shows the next event, or else a pack. What the player has installed is no longer news."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._poll = PolledRequest(partial(packs.featured, app.online), TITLE_POLL_SECONDS)

    def update(self, seconds: float) -> None:
        self._poll.update(seconds)

    def draw(self, ui: Ui) -> None:
        if not (news := self._news()):
            return
        open_packs = partial(self._app.router.push, OnlineRoute("packs"))
        ui.panel(BOX, theme.GOLD, theme.NIGHT, 0.95)
        ui.focusable(FocusTarget("featured", BOX, open_packs))
        ui.rays(BOX.column(0, 60).inset(2), theme.GOLD, 0.5, ui.time * 0.2)
        ui.picture(icons.LOOT, BOX.column(8, 44))
        area = BOX.column(62, BOX.w - 72)
        ui.text(news[0], area.row(4, 26), theme.HEADING.sized(20).coloured(theme.GOLD))
        ui.text(news[1], area.row(30, 20), theme.SMALL.coloured(theme.SILVER))

    def _news(self) -> tuple[str, str] | None:
        app, featured = self._app, self._poll.value
        if not (featured and app.online.account):
            return None
        for event in featured.events:
            if event.id not in app.content.event:
                return event.name, event_timing(event, app.profile.now)
        owned = {pack.id for pack in app.installed_packs}
        packs = (pack for pack in featured.packs if pack.id not in owned)
        return next(((pack.name, tr("Featured pack")) for pack in packs), None)
