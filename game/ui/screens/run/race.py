"""Answering a challenge: playing the sender's seed, with their ghost on the field."""

from components.events import Event
from game.online import ChallengeRace, protocol
from game.replay import Playback
from game.run import Run
from game.ui.common.result_text import time_and_kills
from game.ui.common.server.lists import NAME_STYLE
from game.ui.common.server.upload_status import RESULTS_CORNER
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.routes import BattleRoute
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.ghost import Ghost


class RaceScreen(BattleScreen):
    """It is ranked, so it runs at full speed. Playing it again from the results is practice."""

    def __init__(self, app: AppContext, race: ChallengeRace, challenge: protocol.Challenge) -> None:
        self.ghost = Ghost(
            app, Playback(app.untranslated_content, race.ghost), challenge.sender.player.name
        )
        run = Run(self.ghost.run.content, race.config)
        practice = race.config.model_copy(update={"custom": True})
        session = app.profile.runs.begin(run)
        super().__init__(app, BattleRoute(run, lambda: practice, None, session, run.content))
        self.challenge, self._ghost_result = challenge.id, race.ghost.result

    def on_events(self, events: list[Event]) -> None:
        super().on_events(events)
        self.ghost.follow(self.run)

    def on_close(self) -> None:
        self.ghost.run.close()

    def draw(self, ui: Ui) -> None:
        self.keep_heroes_clear(ui)
        self.ghost.draw(ui, self.run)
        super().draw(ui)

    def draw_results_corners(self, ui: Ui) -> None:
        super().draw_results_corners(ui)
        box, result = RESULTS_CORNER._replace(x=24), self._ghost_result
        ui.panel(box, theme.SKY, theme.NIGHT)
        upper, lower = box.inset(14, 0).row(10, 30), box.inset(14, 0).row(46, 26)
        ui.text(self.ghost.name, upper.column(0, 166), NAME_STYLE.coloured(theme.ICE))
        wave = tr("Wave {wave}", wave=result.wave)
        ui.text(wave, upper.column(170), theme.HEADING.coloured(theme.GOLD), "right")
        ui.text(time_and_kills(result.ticks, result.kills), lower, theme.BODY.sized(17))
