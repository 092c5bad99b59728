"""Answering a challenge: playing the sender's seed, with their ghost on the field."""

from functools import partial

from components.events import Event
from game.online import ChallengeRace, protocol
from game.online.challenges import compare_results
from game.replay import Playback
from game.run import Run
from game.ui.common.result_text import time_and_kills
from game.ui.common.server.lists import NAME_STYLE
from game.ui.common.server.rematch import offer_rematch, outcome_text
from game.ui.common.server.upload_status import RESULTS_CORNER
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.routes.run import BattleRoute
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.ghost import Ghost


class RaceScreen(BattleScreen):
    """It is ranked, so it runs at full speed. Playing it again from the results is practice."""

    may_save = False

    def __init__(self, app: AppContext, race: ChallengeRace, challenge: protocol.Challenge) -> None:
        self.ghost = Ghost(
            app, Playback(app.untranslated_content, race.ghost), challenge.sender.player.name
        )
        run = Run(self.ghost.run.content, race.config)
        practice = race.config.model_copy(update={"custom": True})
        session = app.profile.runs.begin(run)
        super().__init__(app, BattleRoute(run, lambda: practice, None, session, run.content))
        self.challenge, self._rival = challenge.id, challenge.sender
        self._own_result: protocol.VerifiedResult | None = None

    def on_events(self, events: list[Event]) -> None:
        super().on_events(events)
        self.ghost.follow(self.run)

    def finish(self) -> None:
        cleared = self.view.status.cleared_at
        result = self.run.result().model_dump()
        self._own_result = protocol.VerifiedResult(**result, cleared_ticks=cleared)
        super().finish()

    def on_close(self) -> None:
        self.ghost.run.close()

    def draw(self, ui: Ui) -> None:
        self.keep_heroes_clear(ui)
        self.ghost.draw(ui, self.run, self.mode_hud.extra_height)
        super().draw(ui)

    def draw_results_corners(self, ui: Ui) -> None:
        super().draw_results_corners(ui)
        if not ((own := self._own_result) and (theirs := self._rival.result)):
            return
        outcome, colour = outcome_text(compare_results(own, theirs))
        ui.panel(box := RESULTS_CORNER._replace(x=24), colour, theme.NIGHT)
        rematch = partial(offer_rematch, self.app, self._rival.player, own.hero)
        area = box.inset(14, 0)
        ui.text(outcome, area.row(6, 30).column(0, 140), theme.HEADING.sized(26).coloured(colour))
        ui.button(area.row(7, 30).column(146), tr("Rematch"), rematch, name="rematch")
        ui.text(self.ghost.name, area.row(40, 22).column(0, 166), NAME_STYLE.sized(17))
        wave = tr("Wave {wave}", wave=theirs.wave)
        ui.text(wave, area.row(40, 22).column(170), NAME_STYLE.sized(17), "right")
        ui.text(time_and_kills(theirs.ticks, theirs.kills), area.row(61, 20), theme.SMALL.sized(15))
