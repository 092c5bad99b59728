"""The effects of building, of blows on towers and the lantern, and of gear that drops."""

from components.areas import Circle
from components.events import GearFound, StructureDamaged, TowerChanged
from data.content import Content
from data.schema.fields import RARITIES, Rarity
from data.schema.siege.maps import MapDef
from game.ui.field.effects.blasts import Blasts
from game.ui.field.effects.particles import EASE_IN, LINEAR, Particles
from game.ui.field.effects.screen_effects import ScreenEffects
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import WHITE, additive, lighten, solid
from game.ui.field.graphics.layers import RenderLayers

RARITY_COLOURS: dict[Rarity, str] = {
    "common": "5", "uncommon": "k", "rare": "n", "epic": "v", "legendary": "h",
}  # fmt: skip
BEAM_SECONDS = 2.2


class SiegeEffects:
    def __init__(
        self,
        content: Content,
        easel: RenderLayers,
        particles: Particles,
        blasts: Blasts,
        jolts: ScreenEffects,
    ) -> None:
        self._content, self._easel, self._inks, self._mark = content, easel, easel.inks, easel.mark
        self._particles, self._blasts, self._jolts = particles, blasts, jolts

    def built(self, built: TowerChanged, ground: MapDef) -> None:
        inks, mark, spray = self._inks, self._mark, self._particles.spray
        x, y = ground.plots[built.plot].x, ground.plots[built.plot].y
        if built.what == "repaired":
            spray(mark["cross"], x, y + 14, solid(inks.healing), 6, 20, 0.7, hop=10)
            return
        spray(mark["puff"], x, y - 2, solid(inks["e"], 0.7), 12, 26, 0.5, size=1.6)
        if built.what == "dismantled":
            spray(mark["pixel"], x, y + 8, solid(inks.steel), 16, 26, 0.6, size=3, hop=18)
            return
        self._blasts.add(Circle(x, y, 22 + 8 * built.level), AreaStyle.RING, inks.gold, squash=0.55)
        spray(mark["star"], x, y + 14, solid(inks.gold), 4 * built.level, 30, 0.7, hop=16)
        if built.what == "upgraded":
            shaft = mark["shaft"], x, y + 44, additive(inks.gold), 0.5
            self._particles.emit(*shaft, size=(3.5, 1.5), end_size=(0.5, 1.5))
        self._jolts.shake(1.5)

    def battered(self, blow: StructureDamaged) -> None:
        inks, mark, spray, x, y = self._inks, self._mark, self._particles.spray, blow.x, blow.y
        chips = solid(inks.gold if blow.lantern else inks.steel)
        spray(mark["pixel"], x, y + 10, chips, 5, 18, size=2, hop=8)
        if blow.lantern:
            self._jolts.flash(self._easel.danger, 0.7, edges_only=True)
            self._jolts.shake(7 if blow.fell else 1.6)
        if blow.fell:
            radius = 60 if blow.lantern else 22
            self._blasts.add(Circle(x, y + 8, radius), AreaStyle.BURST, inks.fire)
            self._blasts.add(
                Circle(x, y + 10, radius * 1.4), AreaStyle.SMOKE, inks["3"], delay=0.15
            )
            spray(mark["pixel"], x, y + 10, chips, 22, radius * 1.7, 0.8, size=3, hop=24)
            self._jolts.shake(3.5)

    def found(self, found: GearFound) -> None:
        """The piece rises in a beam, which is wider and lasts longer the rarer it is."""
        mark, emit, grade = self._mark, self._particles.emit, RARITIES.index(found.piece.rarity)
        hue, life = self._inks[RARITY_COLOURS[found.piece.rarity]], BEAM_SECONDS + 0.3 * grade
        x, y = min(max(found.x, -300), 300), min(max(found.y, -135), 100)
        for tint, wide in ((solid(hue, 0.9), 2.6 + 0.5 * grade), (additive(lighten(hue)), 1)):
            sizes = (wide, 2.6), (wide * 0.3, 2.6)
            emit(
                mark["shaft"], x, y + 82, tint, life, size=sizes[0], end_size=sizes[1], pace=EASE_IN
            )
        for delay in range(1 + grade // 2):
            ring = Circle(x, y, 30 + 8 * grade)
            self._blasts.add(ring, AreaStyle.RING, hue, seconds=0.7, delay=delay * 0.3, squash=0.5)
        self._particles.spray(mark["star"], x, y + 8, solid(lighten(hue)), 6 + 4 * grade, 34, 0.9)
        pose = self._easel.stamps.figure(self._content.gear[found.piece.gear].icon).pose(0)
        for stamp, tint in ((pose.rim, solid(lighten(hue))), (pose.body, solid(WHITE))):
            emit(stamp, x, y + 14, tint, life, travel=(0, 22), pace=LINEAR, fade=0.15)
