"""The effects of the ground's events: stopped shots, breaks and blasts."""

from components import events as ev
from data.schema.stage import Site
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.particles import Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import solid
from game.ui.field.graphics.layers import CHEST_HEIGHT, RenderLayers

GroundEvent = ev.ShotsStopped | ev.BreakableBroken | ev.BlastLanded
MOST_SPARKS = 6


class GroundEventEffects:
    def __init__(
        self, layers: RenderLayers, particles: Particles, blasts: Blasts, screen: ScreenEffects
    ) -> None:
        self._layers, self._particles, self._blasts, self._screen = (
            layers,
            particles,
            blasts,
            screen,
        )

    def on_event(self, event: GroundEvent, site: Site) -> None:
        palette, builtin, spray = self._layers.palette, self._layers.builtin, self._particles.spray
        match event:
            case ev.ShotsStopped(xs, ys):
                xs, ys = xs[:MOST_SPARKS], ys[:MOST_SPARKS] + CHEST_HEIGHT
                spray(builtin["glint"], xs, ys, solid(palette.cream), len(xs), 8, 0.2)
            case ev.BreakableBroken(name, x, y) if not site.breakables[name].blast:
                colour = self._layers.atlas.animation(site.breakables[name].sprite).colour
                spray(builtin["puff"], x, y + 4, solid(palette["4"], 0.7), 4, 12, 0.5)
                spray(builtin["pixel"], x, y + 4, solid(colour), 16, 26, 0.6, size=3, hop=14)
            case ev.BlastLanded(name, area) if blast := site.breakables[name].blast:
                self._blasts.add(area, AreaStyle.BURST, palette[blast.colour])
                self._blasts.add(area, AreaStyle.SMOKE, palette["3"], delay=0.15, opacity=0.7)
                self._screen.shake(min(4, area.radius / 15))
