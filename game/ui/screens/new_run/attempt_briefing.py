"""The briefing for an attempt at a tournament. The attempt is used when the player begins."""

from functools import partial
from uuid import uuid4

from components.config import RunConfig
from game.online import ErrorCause
from game.online.api.tournaments import Attempt, Tournament, start_attempt
from game.online.tournament_configs import attempt_config, offered_entries
from game.ui.common.run_options import initial_choice
from game.ui.common.server.error_text import error_text
from game.ui.common.server.requests import PendingRequest
from game.ui.common.server.tournament_text import attempt_text
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import BriefingRoute
from game.ui.routes.online import AttemptRoute
from game.ui.screens.new_run.briefing import BriefingScreen


class AttemptBriefingScreen(BriefingScreen):
    def __init__(self, app: AppContext, tournament: Tournament) -> None:
        app.suspend_packs()
        self.app, self._tournament = app, tournament
        self.request = PendingRequest(self._on_error)
        self._key = uuid4().hex
        """If a response is lost, beginning again gets the same attempt."""
        details = [
            attempt_text(tournament.used + 1, tournament),
            tr("It counts from the moment you begin, and cannot be saved"),
        ]
        last = app.run_choices.get("hero")
        hero = last if last and last in app.content.hero else initial_choice(app, "hero")
        config = self._config_for(hero, anchored=False)
        super().__init__(
            app, BriefingRoute(config, tournament.name, details, None, self._ask_server, True)
        )

    def update(self, seconds: float) -> None:
        self.request.update()

    def capture(self, control: Control) -> bool:
        """Leaving while the server is asked would waste the attempt."""
        return self.request.busy

    def draw(self, ui: Ui) -> None:
        super().draw(ui)
        if not self._tournament.rules.hero:
            name, box = self.content.hero[self.config.hero].name, Box(40, 120, 340, 36)
            ui.stepper(box, tr("Hero"), name, self._turn_hero, split=0.3, name="hero")

    def _config_for(self, hero: str, anchored: bool) -> RunConfig:
        app, rules = self.app, self._tournament.rules
        weapon = app.profile.collection.weapon(rules.hero or hero, all_open=True)
        return attempt_config(app.untranslated_content, rules, 0, hero, weapon, anchored)

    def _turn_hero(self, step: int) -> None:
        hero = adjacent_option(offered_entries(self.content, "hero"), self.config.hero, step)
        self.config = self._config_for(hero, self.config.anchored)
        self._make_panels()

    def _ask_server(self) -> None:
        start = partial(start_attempt, self.app.online, self._tournament.id, self._key)
        self.request.start(start, self._play)

    def _play(self, attempt: Attempt) -> None:
        config = self.config.model_copy(update={"seed": attempt.seed})
        self.app.run_choices["hero"] = config.hero
        self.app.router.replace(AttemptRoute(self._tournament, attempt, config))

    def _on_error(self, cause: ErrorCause) -> None:
        self.app.refuse(error_text(cause))
