"""A ranked run that goes to a friend as a challenge when it ends."""

from game.online import BackgroundRequest, protocol
from game.online.api.challenges import challenge_once_sent
from game.profile import RunSummary
from game.run import Run
from game.ui.common.server.error_text import error_text
from game.ui.common.server.upload_status import RESULTS_CORNER
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.routes.online import RematchRoute
from game.ui.routes.run import BattleRoute
from game.ui.screens.run.battle import BattleScreen


class RematchScreen(BattleScreen):
    may_save = False

    def __init__(self, app: AppContext, route: RematchRoute) -> None:
        run = Run(app.untranslated_content, route.make_config())
        super().__init__(
            app, BattleRoute(run, route.make_config, None, app.profile.runs.begin(run))
        )
        self._rival = route.rival
        self._sending: BackgroundRequest[protocol.ChallengeList] | None = None

    def pay_out(self) -> RunSummary:
        summary = super().pay_out()
        if summary.record and not self._sending:
            self._sending = challenge_once_sent(self.app.online, self._rival.id, summary.record.id)
        return summary

    def draw_results_corners(self, ui: Ui) -> None:
        super().draw_results_corners(ui)
        if not (sending := self._sending):
            return
        text, colour = tr("{name} has been challenged.", name=self._rival.name), theme.LIME
        if not sending.done:
            text, colour = tr("Waiting for the server…"), theme.GOLD
        elif sending.cause:
            text, colour = error_text(sending.cause), theme.ORANGE
        ui.panel(box := RESULTS_CORNER._replace(x=24), colour, theme.NIGHT)
        area = box.inset(14, 0)
        ui.text(tr("Rematch"), area.row(6, 30), theme.HEADING.sized(20).coloured(colour))
        ui.text(text, area.row(38, box.h - 42), theme.SMALL.coloured(theme.SILVER), wrap=True)
