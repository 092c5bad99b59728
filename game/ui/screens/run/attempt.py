"""An attempt at a tournament."""

from dataclasses import replace
from functools import partial

from game.profile import RunSummary
from game.replay import Replay
from game.run import Run
from game.ui.common.server.lists import NAME_STYLE
from game.ui.common.server.tournament_text import attempt_text
from game.ui.common.server.upload_status import RESULTS_CORNER, draw_upload_status
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.routes.online import AttemptBriefingRoute, AttemptRoute, OnlineRoute
from game.ui.routes.run import BattleRoute, ResultsRoute
from game.ui.screens.run.battle import BattleScreen


class AttemptScreen(BattleScreen):
    """It runs at full speed and cannot be saved. Play again leads to the next attempt, and never
    to practice on the seed."""

    may_save = False

    def __init__(self, app: AppContext, route: AttemptRoute) -> None:
        run = Run(app.untranslated_content, route.config)
        session = app.profile.runs.begin(run)
        super().__init__(app, BattleRoute(run, lambda: route.config, None, session))
        self._attempt, self.ranked = route.attempt, True
        self._tournament = route.tournament.model_copy(update={"used": route.attempt.number})

    def pay_out(self) -> RunSummary:
        summary, online = super().pay_out(), self.app.online
        if self._upload_key() not in online.outbox:
            online.send_run(self._upload_key(), Replay.of(self.run), attempt=self._attempt.id)
        return summary

    def on_exit(self) -> None:
        """The run waits in the outbox as it stands, so that the attempt is not wasted."""
        self.pay_out()

    def results_route(self) -> ResultsRoute:
        """It offers no share card, whose challenge code would let anyone practise the seed."""
        results = super().results_route()
        summary = results.summary._replace(highlights=[]) if results.summary else None
        return replace(results, summary=summary, play_again=self._go_on, toggle_assist=None)

    def draw_results_corners(self, ui: Ui) -> None:
        ui.panel(box := RESULTS_CORNER._replace(x=24), theme.GOLD, theme.NIGHT)
        upper, lower = box.inset(14, 0).row(10, 30), box.inset(14, 0).row(46, 26)
        ui.text(self._tournament.name, upper, NAME_STYLE.coloured(theme.GOLD))
        ui.text(attempt_text(self._attempt.number, self._tournament), lower, theme.BODY.sized(17))
        if upload := self.app.online.outbox.get(self._upload_key()):
            show = partial(self.app.router.push, OnlineRoute("tournaments"))
            draw_upload_status(ui, RESULTS_CORNER, upload, show, tr("See the standings"))

    def _upload_key(self) -> str:
        """A run with a time limit has no record."""
        record = self.session.finish().record
        return record.id if record else self._attempt.id

    def _go_on(self) -> None:
        can_attempt, push = self._tournament.can_attempt, self.app.router.push
        push(AttemptBriefingRoute(self._tournament) if can_attempt else OnlineRoute("tournaments"))
