"""The effects of building, of damage to towers and the lantern, and of gear that drops."""

from components.areas import Circle
from components.events import GearFound, IncomePaid, StructureDamaged, TowerChanged
from data.content import Content
from data.schema.fields import RARITIES, Rarity
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.damage_numbers import FloatingNumber
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, additive, lighten, solid
from game.ui.field.graphics.layers import RenderLayers
from game.view import View

RARITY_COLOURS: dict[Rarity, str] = {
    "common": "5", "uncommon": "k", "rare": "n", "epic": "v", "legendary": "h",
}  # fmt: skip
BEAM_SECONDS = 2.2


class SiegeEffects:
    def __init__(
        self,
        content: Content,
        layers: RenderLayers,
        particles: Particles,
        blasts: Blasts,
        screen_effects: ScreenEffects,
    ) -> None:
        self._content = content
        self._layers = layers
        self._palette = layers.palette
        self._builtin = layers.builtin
        self._particles, self._blasts, self._screen_effects = particles, blasts, screen_effects

    def on_tower_changed(self, event: TowerChanged, view: View) -> None:
        assert view.siege
        plot = view.siege.map.plots[event.plot]
        palette, builtin, spray = self._palette, self._builtin, self._particles.spray
        x, y = plot.x, plot.y
        if event.what == "repaired":
            spray(builtin["cross"], x, y + 14, solid(palette.healing), 6, 20, 0.7, hop=10)
            return
        spray(builtin["puff"], x, y - 2, solid(palette["e"], 0.7), 12, 26, 0.5, size=1.6)
        if event.what in ("dismantled", "undone"):
            spray(builtin["pixel"], x, y + 8, solid(palette.steel), 16, 26, 0.6, size=3, hop=18)
            return
        self._blasts.add(
            Circle(x, y, 22 + 8 * event.level), AreaStyle.RING, palette.gold, squash=0.55
        )
        spray(builtin["star"], x, y + 14, solid(palette.gold), 4 * event.level, 30, 0.7, hop=16)
        if event.what == "upgraded":
            shaft = builtin["shaft"], x, y + 44, additive(palette.gold), 0.5
            self._particles.emit(*shaft, size=(3.5, 1.5), end_size=(0.5, 1.5))
        self._screen_effects.shake(1.5)

    def on_income(self, event: IncomePaid, view: View) -> FloatingNumber:
        """Throws up scrap, and returns the number to show over the tower."""
        assert view.siege
        plot, gold = view.siege.map.plots[event.plot], self._palette.gold
        self._particles.spray(
            self._builtin["star"], plot.x, plot.y + 16, solid(gold), 10, 24, 0.9, hop=18
        )
        return FloatingNumber(plot.x, plot.y + 30, event.scrap, colour=gold, sign="+")

    def on_structure_damaged(self, event: StructureDamaged) -> None:
        palette = self._palette
        builtin = self._builtin
        spray = self._particles.spray
        x = event.x
        y = event.y
        chips = solid(palette.gold if event.lantern else palette.steel)
        spray(builtin["pixel"], x, y + 10, chips, 5, 18, size=2, hop=8)
        if event.lantern:
            self._screen_effects.flash(self._layers.danger, 0.7, edges_only=True)
            self._screen_effects.shake(7 if event.fell else 1.6)
        if event.fell:
            radius = 60 if event.lantern else 22
            self._blasts.add(Circle(x, y + 8, radius), AreaStyle.BURST, palette.fire)
            self._blasts.add(
                Circle(x, y + 10, radius * 1.4), AreaStyle.SMOKE, palette["3"], delay=0.15
            )
            spray(builtin["pixel"], x, y + 10, chips, 22, radius * 1.7, 0.8, size=3, hop=24)
            self._screen_effects.shake(3.5)

    def on_gear_found(self, event: GearFound) -> None:
        """The piece rises in a beam, which is wider and lasts longer the rarer it is."""
        builtin = self._builtin
        emit = self._particles.emit
        grade = RARITIES.index(event.piece.rarity)
        colour, life = self._palette[RARITY_COLOURS[event.piece.rarity]], BEAM_SECONDS + 0.3 * grade
        x, y = min(max(event.x, -300), 300), min(max(event.y, -135), 100)
        for tint, scale_x in (
            (solid(colour, 0.9), 2.6 + 0.5 * grade),
            (additive(lighten(colour)), 1),
        ):
            sizes = (scale_x, 2.6), (scale_x * 0.3, 2.6)
            emit(
                builtin["shaft"],
                x,
                y + 82,
                tint,
                life,
                size=sizes[0],
                end_size=sizes[1],
                easing=EASE_IN,
            )
        for delay in range(1 + grade // 2):
            ring = Circle(x, y, 30 + 8 * grade)
            self._blasts.add(
                ring, AreaStyle.RING, colour, seconds=0.7, delay=delay * 0.3, squash=0.5
            )
        self._particles.spray(
            builtin["star"], x, y + 8, solid(lighten(colour)), 6 + 4 * grade, 34, 0.9
        )
        if self._content.gear[event.piece.gear].named:
            self._blasts.add(Circle(x, y, 220), AreaStyle.RING, colour, seconds=1.2, squash=0.5)
            self._screen_effects.flash(colour, 0.6)
            self._screen_effects.shake(6)
        pose = self._layers.atlas.animation(self._content.gear[event.piece.gear].icon).pose(0)
        for texture_id, tint in ((pose.outline, solid(lighten(colour))), (pose.body, solid(WHITE))):
            emit(texture_id, x, y + 14, tint, life, travel=(0, 22), easing=LINEAR, fade=0.15)
