"""A fight in the real app, with bots at the players' controls. It needs an OpenGL context."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from components.checkpoint import Start
from components.choices import PendingChoices
from components.config import STICK, Input, RunConfig
from data.content import Content
from game import BOTS, Run
from game.bots import PushingOnBot, bots_for
from game.online import ScoreClient
from game.profile import Profile
from game.ui.app import App
from game.ui.audio import Audio
from game.ui.audio.pyglet_backend import PygletBackend
from game.ui.input.input_mapper import InputMapper
from game.ui.input.input_state import InputState
from game.ui.input.local_seat import LocalSeat
from game.ui.offscreen import new_ui_renderer
from game.ui.routes.run import BattleRoute
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.party_battle import PartyBattleScreen
from game.ui.settings import Settings
from tools.screenshots.autoplay import BOT, FRAME, seat_players

PAGE_SCALE = 1.5
"""A screen of 1920 × 1080."""


class Fight:
    """For each frame call `decide`, which is the players' thinking, and then `frame`.

    Each hero first drafts `cards` cards. Heroes are healed between frames, so that the fight
    lasts. The profile is a new one, so every goal is counted."""

    def __init__(self, content: Content, config: RunConfig, cards: int) -> None:
        self._folder = TemporaryDirectory()
        folder = Path(self._folder.name)
        self.app = app = App(
            content, Settings(), None, Profile(content, folder), ScoreClient(folder)
        )
        app.audio.close()
        app.audio = Audio(content, PygletBackend(self._seconds), self._seconds)
        app.audio.render_thread.wait()
        self._ui_renderer = new_ui_renderer()
        self.run = run = Run(content, config)
        self._bots = bots_for(run, lambda seed: PushingOnBot(BOTS[BOT](seed)))
        self._seats = [run.for_seat(seat) for seat in range(len(run.views))]
        self._draft(cards)
        # A run with a late start would count no goals, and save no checkpoints.
        run.config = run.config.model_copy(update={"start": Start()})
        if config.party:
            seat_players(app, len(run.views))
        app.router.replace(BattleRoute(run, lambda: config, session=app.profile.runs.begin(run)))
        assert isinstance(app.top, BattleScreen)
        self._battle, self._decided_at = app.top, -1
        gc.freeze()

    def decide(self) -> bool:
        """Answers the choices that the last frame opened, and sets the controls. Returns whether
        the run goes on."""
        run, battle = self.run, self._battle
        while run.choice:
            battle.answer(self._bots[run.chooser].choose(self._seats[run.chooser]))
        if self.app.top is not battle:
            self.app.router.close_overlays()
        if run.outcome or run.tick == self._decided_at:
            return not run.outcome
        self._decided_at = run.tick
        for view in run.views:
            if view.health.current > 0:
                view.health.current = view.health.maximum
        for bot, seat, controls in zip(self._bots, self._seats, self._controls(), strict=True):
            _press(bot.act(seat), *controls)
        return True

    def frame(self) -> None:
        """All that the window does in a frame, but for the calls that draw."""
        app = self.app
        app.update(FRAME)
        app.lay_out(PAGE_SCALE)
        app.field.prepare(self.run.view, app.interpolation)
        self._ui_renderer.upload(app.ui)

    def close(self) -> None:
        gc.unfreeze()
        self.app.audio.close()
        self.app.online.close()
        self.app.profile.close()
        self.run.close()
        self._folder.cleanup()

    def _seconds(self) -> float:
        """Sounds follow the game's time, so that as many play on any machine."""
        return self.app.ui.time

    def _draft(self, cards: int) -> None:
        run = self.run
        for view in run.views:
            view.hero.get(PendingChoices).drafts.extend([run.content.rules.levels.draft] * cards)
        while run.choice or run.view.drafts_waiting():
            if run.choice:
                run.answer(self._bots[run.chooser].choose(self._seats[run.chooser]))
            else:
                run.step(Input())

    def _controls(self) -> list[tuple[InputState, InputMapper]]:
        if not isinstance(self._battle, PartyBattleScreen):
            return [(self.app.input_state, self._battle.input_mapper)]
        seats = self._battle.seats
        return [(one.device.state, one.mapper) for one in seats if isinstance(one, LocalSeat)]


def _press(wanted: Input, state: InputState, mapper: InputMapper) -> None:
    state.sticks["leftstick"] = wanted.move_x / STICK, wanted.move_y / STICK
    for command in ("dash", "ultimate", "interact", "cycle_lock"):
        if getattr(wanted, command):
            mapper.tap(command)
