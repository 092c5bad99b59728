"""A small live view of a bot playing a locked hero."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from game import BOTS
from game.run import Run
from game.ui.common.fixed_timestep import FixedTimestep
from game.ui.context import AppContext
from game.ui.field.graphics.canvas import HEIGHT, WIDTH, Viewport
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.view import View

BOT = "skilled"
ZOOM = 1.5
MAX_CAMERA_OFFSET = np.array([120, 60])
"""How far the camera may move from the hero."""
START_DELAY, FAST_SPEED, FAST_TICKS = 0.15, 8, 240
"""The demo starts once the player stops browsing, and fast-forwards its first ticks."""


class HeroDemo:
    def __init__(self, app: AppContext, hero: str) -> None:
        self._app, self._config = app, app.profile.runs.trial(hero)
        self.run: Run | None = None
        self._timestep, self._age = FixedTimestep(), 0.0
        self._camera = np.array([WIDTH / 3, HEIGHT / 2])

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age < START_DELAY:
            return
        if not self.run or self.run.outcome:
            self.close()
            self.run = Run(self._app.untranslated_content, self._config)
            # The same field is also the screen's backdrop, which should not shake.
            self._options = self._app.field.options
            self._app.field.options = replace(self._options, shake=0, flashes=False)
            self._bot = BOTS[BOT](self._config.seed)
        run, bot = self.run, self._bot
        for _ in range(
            self._timestep.ticks_due(seconds, FAST_SPEED if run.tick < FAST_TICKS else 1)
        ):
            if not run.outcome:
                events = run.answer(bot.choose(run)) if run.choice else run.step(bot.act(run))
                self._app.field.on_events(events, run.view)
        self._camera += (_centre_of_action(run.view) - self._camera) * min(seconds * 2.5, 1)

    def draw(self, ui: Ui, box: Box) -> None:
        ui.render_target(box, (WIDTH, HEIGHT), tuple(self._camera), ZOOM, self._render)

    def close(self) -> None:
        if self.run:
            self.run.close()
            self.run = None
            self._app.field.options = self._options
            self._app.field.reset()

    def _render(self, viewport: Viewport) -> None:
        view = self.run.view if self.run else None
        self._app.field.draw(view, self._timestep.interpolation, viewport)


def _centre_of_action(view: View) -> NDArray[np.float64]:
    """Returns the point halfway from the hero to the nearest monster, measured from the field's
    bottom left."""
    hero = np.array([view.position.x, view.position.y])
    if view.monsters.count:
        gaps = np.column_stack([view.monsters.x, view.monsters.y]) - hero
        ahead = gaps[np.hypot(*gaps.T).argmin()] / 2
    else:
        ahead = MAX_CAMERA_OFFSET * (1, 0)
    return np.asarray(
        hero + ahead.clip(-MAX_CAMERA_OFFSET, MAX_CAMERA_OFFSET) + (WIDTH / 2, HEIGHT / 2)
    )
