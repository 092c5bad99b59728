"""The effects of a stage's events: flasks, flares, blackouts, beacons and surges."""

import numpy as np

from components import events as ev
from components.areas import Circle
from components.ecs.table import Floats
from components.stage import Light
from components.units import HALF_WIDTH
from data.schema.stage import StageDef
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import additive, solid
from game.ui.field.graphics.layers import RenderLayers

StageEvent = (
    ev.LanternMoved
    | ev.FlaskChanged
    | ev.FlareStarted
    | ev.BlackoutChanged
    | ev.BeaconChanged
    | ev.SurgeChanged
)


class StageEffects:
    def __init__(
        self, layers: RenderLayers, particles: Particles, blasts: Blasts, screen: ScreenEffects
    ) -> None:
        self._palette, self._builtin = layers.palette, layers.builtin
        self._particles, self._blasts, self._screen = particles, blasts, screen
        self.tank: tuple[float, float] | None = None
        """Where the lantern is drawn, which may be high above the place where it is filled."""

    def on_event(self, event: StageEvent, stage: StageDef, light: Light) -> None:
        palette, screen = self._palette, self._screen
        tank = self.tank if self.tank and not stage.light.circle else (light.x, light.y + 10)
        match event:
            case ev.FlaskChanged("fell", x, y):
                area = Circle(x, y, 46)
                self._blasts.add(area, AreaStyle.RING, palette.fire, delay=0.4, squash=0.55)
            case ev.FlaskChanged("taken", x, y):
                self._burst(x, y + 10, 26)
            case ev.FlaskChanged("poured", x, y):
                self._pour(x, y + 24, *tank)
            case ev.FlaskChanged("broke", x, y):
                self._burst(x, y + 10, 40)
                self._smoke(x, y + 10, 9)
            case ev.LanternMoved("lifted", x, y):
                self._burst(x, y + 10, 26)
            case ev.LanternMoved("set_down", x, y):
                area = Circle(x, y, stage.light.pour_radius)
                self._blasts.add(area, AreaStyle.RING, palette.fire, seconds=0.5, squash=0.55)
                screen.shake(1)
            case ev.FlareStarted():
                screen.flash(palette.gold, 0.6, edges_only=True)
                screen.shake(6)
                screen.hit_stop()
                self._burst(*tank, 150)
            case ev.BlackoutChanged(began=True):
                screen.flash(palette.dark, 0.9)
                screen.shake(4)
                self._smoke(*tank, 16)
            case ev.BlackoutChanged():
                screen.flash(palette.fire, 0.4, edges_only=True)
                self._burst(*tank, 110)
            case ev.BeaconChanged(True, x, y):
                self._burst(x, y, stage.beacons.radius)
            case ev.BeaconChanged(False, x, y):
                self._smoke(x, y + 10, 9)
            case ev.SurgeChanged("came"):
                screen.shake(3)
            case ev.SurgeChanged("broke"):
                screen.flash(palette.gold, 0.35, edges_only=True)

    def burn(self, silhouette: Floats, x: Floats, y: Floats, facing: Floats) -> None:
        """Chaff that a flare has caught glow, thin out and blow away as embers."""
        particles, rng = self._particles, self._particles.rng
        particles.emit(
            silhouette, x, y, additive(self._palette.fire), 0.45, travel=(9, 7), easing=EASE_IN,
            size=(facing, 1), end_size=(facing * 0.3, 1.5), fade=0.7,
        )  # fmt: skip
        x, y = x.repeat(2), y.repeat(2)
        life = rng.uniform(0.7, 1.4, len(x))
        particles.emit(
            self._builtin["pixel"], x, y, additive(self._palette.fire), life,
            travel=(rng.uniform(12, 50, len(x)), rng.uniform(8, 36, len(x))),
            size=(2, 2), end_size=(1, 1),
        )  # fmt: skip

    def announce_boss(self, x: float, y: float) -> None:
        """A pillar of night falls on it, and bursts into smoke."""
        night, shaft, x = self._palette.night, self._builtin["shaft"], min(x, HALF_WIDTH - 20)
        for tint, width in ((additive(night), 6), (additive(self._palette.elite), 2)):
            self._particles.emit(
                shaft, x, y + 150, tint, 1.4, size=(width, 5), end_size=(0.3, 5), easing=EASE_IN
            )
        glow, heart = self._builtin["glow"], solid(self._palette.elite)
        self._particles.emit(glow, x, y - 8, heart, 1.4, size=(1.6, 0.9))
        for style, radius in ((AreaStyle.SMOKE, 110), (AreaStyle.BURST, 60)):
            self._blasts.add(Circle(x, y, radius), style, night, seconds=1.3, squash=0.6)
        self._particles.spray(self._builtin["puff"], x, y, solid(night, 0.8), 30, 130, 1.1, size=2)

    def _burst(self, x: float, y: float, radius: float) -> None:
        gold, count = self._palette.gold, int(radius / 4)
        self._blasts.add(Circle(x, y, radius), AreaStyle.RING, self._palette.fire, seconds=0.6)
        self._particles.spray(self._builtin["glint"], x, y, solid(gold), count, radius, 0.7, hop=12)

    def _pour(self, x: float, y: float, to_x: float, to_y: float) -> None:
        delay = np.arange(10) * 0.03
        self._particles.emit(
            self._builtin["drop"], x + 0 * delay, y, solid(self._palette.gold), 0.35, delay=delay,
            travel=(to_x - x, to_y - y), hop=26, easing=LINEAR, fade=0.1,
        )  # fmt: skip
        area = Circle(to_x, to_y, 60)
        self._blasts.add(area, AreaStyle.RING, self._palette.fire, seconds=0.6, delay=0.3)

    def _smoke(self, x: float, y: float, count: int) -> None:
        puff, grey = self._builtin["puff"], solid(self._palette["3"], 0.8)
        self._particles.spray(puff, x, y, grey, count, 26, 1.1, size=2, hop=10)
