"""Plots, towers, wrecks and the lantern."""

from math import sin

import numpy as np

from components.areas import Circle, Cone, Line
from components.events import Event, SkillCast, StructureDamaged, TowerChanged
from components.siege import Siege, Tower
from data.content import Content
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.atlas import Animation
from game.ui.field.graphics.colours import WHITE, additive, solid
from game.ui.field.graphics.layers import GROUND_DEPTH, RenderLayers
from game.ui.kit import icons

BASE_OFFSET = 5
"""How far below its plot's middle a tower stands."""
RECOIL_TICKS, HIT_TICKS, ALARM_TICKS = 10, 6, 90
RISE_SECONDS = 0.35
_PUFFS = np.arange(5) / 5


class StructureRenderer:
    def __init__(self, content: Content, easel: RenderLayers) -> None:
        self._content, self._easel = content, easel
        self._facing: dict[int, int] = {}
        self._hit_at: dict[int, int] = {}
        self._raised_at: dict[int, float] = {}

    def see(self, event: Event, tick: int, now: float) -> None:
        match event:
            case StructureDamaged():
                self._hit_at[event.entity] = tick
            case TowerChanged():
                self._raised_at[event.plot] = now
            case SkillCast(area=Cone() | Line() as area) if event.spell.role == "tower":
                self._facing[event.caster] = -1 if area.dx < 0 else 1

    def draw(self, moment: FrameContext, siege: Siege) -> None:
        easel, allies = self._easel, moment.view.allies
        for lob in moment.telegraphs:
            if lob.cast.spell.role == "tower":
                self._facing[lob.cast.caster] = -1 if lob.cast.aim_x < lob.cast.x else 1
        standing = {tower.plot: (entity, tower) for entity, tower in moment.view.towers()}
        plot = easel.stamps.figure(icons.PLOT).pose(0).body
        tint = solid(WHITE, 1 if siege.phase == "plan" else 0.55)
        for index, place in enumerate(siege.map.plots):
            if index not in standing:
                easel.bodies.add(plot, place.x, place.y, tint, depth=GROUND_DEPTH - 2)
                continue
            entity, tower = standing[index]
            row = allies.row(entity)
            x, feet = allies.x.item(row), allies.y.item(row) - BASE_OFFSET
            share = allies.health.item(row) / allies.max_health.item(row)
            easel.shadow(x, feet + 1, 28)
            if share > 0:
                top = self._tower(moment, entity, tower, x, feet)
            else:
                wreck = easel.stamps.figure(icons.WRECK)
                y, top = feet + wreck.height / 2, feet + wreck.height
                easel.bodies.add(wreck.pose(moment.now * 6).body, x, y, depth=-feet)
            if share < 0.35:
                self._smoke(moment.now + index * 0.37, x, top - 6, 0.45 if share else 0.8)
            if 0 < share < 1:
                hue = easel.inks.healing if share > 0.5 else easel.inks.fire
                easel.bar(x, feet - 4, 20, share, hue)
        self._lantern(moment, siege)

    def _tower(
        self, moment: FrameContext, entity: int, tower: Tower, x: float, feet: float
    ) -> float:
        """Gives where its top is."""
        easel, figure = (
            self._easel,
            tower_animation(self._easel, self._content, tower.id, tower.level),
        )
        fresh = max(0.0, 1 - (moment.now - self._raised_at.get(tower.plot, -9)) / RISE_SECONDS)
        fought = tower.fired_at and moment.view.siege and moment.view.siege.phase == "fight"
        kick = 1 - moment.progress(tower.fired_at, tower.fired_at + RECOIL_TICKS) if fought else 0
        tall = 1 - 0.1 * kick + 0.3 * fresh * sin(fresh * -8)
        wide = self._facing.get(entity, 1) * (1 + 0.08 * kick)
        hit = moment.tick - self._hit_at.get(entity, -99) < HIT_TICKS
        x, y = x + hit * (moment.tick % 2 * 2 - 1), feet + figure.height * tall / 2
        pose, hue = figure.pose(moment.now * 4 + entity), easel.inks.of(tower.spell)
        easel.glow(easel.bodies, x, feet + 4, 34, easel.inks.gold, 0.2)
        easel.bodies.add(pose.body, x, y, wide=wide, tall=tall, depth=-feet)
        if shine := max(fresh, 0.6 * hit) * easel.options.flashes:
            easel.bodies.add(pose.blank, x, y, solid(WHITE, shine), wide, tall, depth=-feet)
        if kick:
            flash = additive(hue, 0.7 * kick * easel.options.effect_opacity)
            easel.air.add(easel.mark["glow"], x, feet + figure.height * 0.75, flash, 0.3, 0.3)
        return feet + figure.height

    def _smoke(self, now: float, x: float, y: float, thick: float) -> None:
        easel, age = self._easel, (now * 0.45 + _PUFFS) % 1
        xs, size = x + age * 9 + np.sin(age * 7 + _PUFFS * 20) * 2.5, 0.7 + age * 1.2
        tint = solid(easel.inks["3"], thick * (1 - age))
        easel.air.add(easel.mark["puff"], xs, y + age * 28, tint, size, size)
        easel.glow(easel.bodies, x, y, 18, easel.inks.fire, 0.3 + 0.1 * sin(now * 11))

    def _lantern(self, moment: FrameContext, siege: Siege) -> None:
        easel, place, lantern = self._easel, siege.map.lantern, moment.view.lantern
        assert lantern
        if lantern.share < 1:
            easel.bar(place.x - 8, place.y - 16, 44, lantern.share, easel.inks.gold)
        since = moment.tick - self._hit_at.get(siege.lantern, -ALARM_TICKS)
        if since < ALARM_TICKS and siege.phase == "fight":
            beat = moment.now * 1.6 % 1
            ring = Circle(place.x, place.y, 22 + 44 * beat)
            easel.warnings.add(ring, AreaStyle.HALO, easel.danger, 0, 1 - beat, squash=0.7)
            y = place.y + 30 + 3 * sin(moment.now * 10)
            easel.front.add(easel.mark["alert"], place.x + 22, y, solid(easel.danger), 2, 2)


def tower_animation(easel: RenderLayers, content: Content, tower: str, level: int) -> Animation:
    kind = content.tower[tower]
    sprites = kind.sprites or (kind.icon,)
    return easel.stamps.figure(sprites[min(level, len(sprites)) - 1])
