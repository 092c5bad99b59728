"""Pickups and landmarks."""

from math import sin

import numpy as np

from components.areas import Circle
from components.units import NEVER, ticks
from data.content import Content
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import additive, solid
from game.ui.field.graphics.layers import FEET_SHARE, FLYING_DEPTH, GROUND_DEPTH, RenderLayers


class PickupRenderer:
    def __init__(self, content: Content, easel: RenderLayers) -> None:
        self._content, self._easel = content, easel
        kinds = content.pickup.values()
        self._figures = [
            easel.stamps.figure(sprite)
            for kind in kinds
            for sprite in (kind.sprite, kind.rich_sprite or kind.sprite)
        ]
        self._frame, self._stamps = -1, np.zeros(0)
        self._rich_from = np.array([kind.rich_from for kind in kinds])
        self._hues = np.array([easel.inks[kind.colour] for kind in kinds]).reshape(-1, 3).T
        loot = content.rules.loot
        self._notable = np.array([name not in (loot.xp, loot.coin) for name in content.pickup])

    def draw(self, moment: FrameContext) -> None:
        if moment.view.pickups.count:
            self._pickups(moment)
        self._landmarks(moment)

    def _pickups(self, moment: FrameContext) -> None:
        pickups, easel = moment.view.pickups, self._easel
        kind, (x, y) = pickups.kind, moment.places(pickups)
        if self._frame != (frame := int(moment.now * 4)):
            self._frame, self._stamps = frame, np.array([f.pose(frame).body for f in self._figures])
        stamp = self._stamps[kind * 2 + (pickups.worth >= self._rich_from[kind])]
        bob, notable = np.sin(moment.now * 3.5 + pickups.entity), self._notable[kind]
        glow, scale = additive(self._hues.take(kind, axis=1), 0.4 + 0.1 * bob), 0.17 + 0.2 * notable
        easel.bodies.add(easel.mark["glow"], x, y + 2, glow, scale, scale, depth=GROUND_DEPTH)
        depth = np.where(notable | (pickups.pulled > 0), FLYING_DEPTH, GROUND_DEPTH + 1)
        easel.bodies.add(stamp, x, y + 3 + bob, depth=depth)

    def _landmarks(self, moment: FrameContext) -> None:
        easel, now = self._easel, moment.now
        for landmark in moment.view.landmarks():
            kind = self._content.landmark[landmark.id]
            figure, hue = easel.stamps.figure(kind.sprite), easel.inks[kind.colour]
            x, feet = landmark.x, landmark.y - figure.height * FEET_SHARE
            landed = moment.progress(landmark.start, landmark.start + ticks(0.25))
            y = feet + figure.height / 2 + 40 * (1 - landed**2)
            ring = Circle(x, feet + 2, self._content.rules.loot.visit_radius + sin(now * 4))
            easel.floor.add(ring, AreaStyle.HALO, hue, 0, 0.8, squash=0.5)
            easel.glow(easel.bodies, x, y, 36, hue, 0.45)
            easel.bodies.add(
                easel.mark["shaft"], x, feet + 32, additive(hue, 0.3), 2.5, depth=FLYING_DEPTH
            )
            easel.bodies.add(figure.pose(now * 3).body, x, y, depth=FLYING_DEPTH)
            top = y + figure.height / 2 + 8 + sin(now * 5) * 2
            easel.air.add(easel.mark["pointer"], x, top, solid(hue))
            if 0 < landmark.until < NEVER:
                left = 1 - moment.progress(landmark.start, landmark.until)
                urgent = left < 0.25 and now * 4 % 1 < 0.5
                easel.bar(x, feet - 9, 22, left, easel.inks.cream if urgent else hue)
