"""Answering a challenge: the sender's run, with their ghost on the field."""

from components.events import Event
from game.online import ChallengeRace, protocol
from game.releases import content_for
from game.replay import Playback, ReplayError
from game.run import Run
from game.ui.app import App
from game.ui.common.server.error_text import cause_words
from game.ui.common.server.lists import NAME
from game.ui.common.server.upload_status import CORNER
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.widgets import Ui
from game.ui.screens.new_run.briefing import BriefingScreen
from game.ui.screens.online.send_challenge import tally
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.ghost import Ghost


class RaceBriefingScreen(BriefingScreen):
    def __init__(self, app: App, race: ChallengeRace, challenge: protocol.Challenge) -> None:
        beat = tr("Wave {wave}", wave=race.ghost.result.wave)
        stake, old = tr("Your first finished run is your answer"), None
        if race.ghost.rules != app.original.rules_version:
            stake, old = tr("Not ranked"), content_for(app.original, race.ghost.rules)
        terms = [challenge.sender.player.name, beat, stake]
        super().__init__(app, race.config, tr("A challenge"), terms, old)
        self._race, self._challenge = race, challenge

    def start(self) -> None:
        try:
            battle = RaceScreen(self.app, self._race, self._challenge)
        except ReplayError:
            self.app.warn(cause_words("damaged"))
        else:
            self.app.go(battle, battle.run)


class RaceScreen(BattleScreen):
    """It is ranked, so it runs at full speed. Playing it again from the results is practice."""

    def __init__(self, app: App, race: ChallengeRace, challenge: protocol.Challenge) -> None:
        self.ghost = Ghost(app, Playback(app.original, race.ghost), challenge.sender.player.name)
        run = Run(self.ghost.run.content, race.config)
        practice = race.config.model_copy(update={"custom": True})
        super().__init__(app, run, lambda: practice, None, app.profile.runs.begin(run))
        self.challenge, self._rival = challenge.id, race.ghost.result
        self.again_on = run.content

    def witness(self, events: list[Event]) -> None:
        super().witness(events)
        self.ghost.follow(self.run)

    def dismissed(self) -> None:
        self.ghost.run.close()

    def draw(self, ui: Ui) -> None:
        self.ghost.draw(ui, self.run)
        super().draw(ui)

    def draw_aside(self, ui: Ui) -> None:
        super().draw_aside(ui)
        box, rival = CORNER._replace(x=24), self._rival
        ui.panel(box, theme.SKY, theme.NIGHT)
        upper, lower = box.inset(14, 0).row(10, 30), box.inset(14, 0).row(46, 26)
        ui.text(self.ghost.name, upper.column(0, 166), NAME.coloured(theme.ICE))
        wave = tr("Wave {wave}", wave=rival.wave)
        ui.text(wave, upper.column(170), theme.HEADING.coloured(theme.GOLD), "right")
        ui.text(tally(rival.ticks, rival.kills), lower, theme.BODY.sized(17))
