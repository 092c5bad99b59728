"""Draws pickups and landmarks."""

from functools import partial
from math import sin

import numpy as np

from components.areas import Circle
from components.loot import GONE_AT
from components.units import NEVER, ticks
from data.content import Content
from game.ui.field.effects.geometry import one_per_cell
from game.ui.field.entities.prize_markers import draw_prize_marker
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.areas import AreaStyle
from game.ui.field.graphics.colours import additive, solid
from game.ui.field.graphics.kept_drawing import KeptDrawing
from game.ui.field.graphics.layers import FEET_SHARE, FLYING_DEPTH, GROUND_DEPTH, RenderLayers
from game.ui.kit.redraw_timer import Turn

MOST_LOOSE_ORBS, HEAP_SIZE = 80, 16
"""With more pickups than this on a stage, one orb or coin stands for all in a square this size."""
BLINK_TICKS = ticks(2)


class PickupRenderer:
    def __init__(self, content: Content, layers: RenderLayers) -> None:
        self._content, self._layers = content, layers
        self._kept_pickups = KeptDrawing(layers, Turn.LOOKS)
        self._kept_landmarks = KeptDrawing(layers, Turn.SCENERY)
        kinds = content.pickup.values()
        self._animations = [
            layers.atlas.animation(sprite)
            for kind in kinds
            for sprite in (kind.sprite, kind.rich_sprite or kind.sprite)
        ]
        self._animation_step, self._texture_ids = -1, np.zeros(0)
        self._rich_from = np.array([kind.rich_from for kind in kinds])
        self._colours = np.array([layers.palette[kind.colour] for kind in kinds]).reshape(-1, 3).T
        self._lies = np.array([bool(kind.seconds) for kind in kinds])
        loot = content.rules.loot
        self._notable = np.array([name not in (loot.xp, loot.coin) for name in content.pickup])

    def draw(self, frame: FrameContext) -> None:
        if frame.view.pickups.count:
            self._kept_pickups.draw(frame, partial(self._draw_pickups, frame))
        self._kept_landmarks.draw(frame, partial(self._draw_landmarks, frame))

    def _draw_pickups(self, frame: FrameContext) -> None:
        pickups, layers = frame.view.pickups, self._layers
        kind, (x, y) = pickups.kind, frame.positions(pickups)
        if self._animation_step != (step := int(frame.now * 4)):
            self._animation_step = step
            self._texture_ids = np.array([f.pose(step).body for f in self._animations])
        texture_id = self._texture_ids[kind * 2 + (pickups.worth >= self._rich_from[kind])]
        bob, notable = np.sin(frame.now * 3.5 + pickups.entity), self._notable[kind]
        if frame.view.stage and pickups.count > MOST_LOOSE_ORBS:
            shown = notable | (pickups.pulled > 0)
            shown[one_per_cell(x, y, HEAP_SIZE)] = True
        else:
            shown = np.ones_like(notable)
        if (lies := self._lies[kind]).any():
            going = lies & (abs(frame.view.column(GONE_AT) - frame.tick) < BLINK_TICKS)
            shown &= ~going | (frame.tick // 6 % 2 == 0)
        glow = additive(self._colours.take(kind, axis=1), 0.4 + 0.1 * bob)
        scale = (0.17 + 0.2 * notable) * shown
        layers.bodies.add(layers.builtin["glow"], x, y + 2, glow, scale, scale, depth=GROUND_DEPTH)
        depth = np.where(notable | (pickups.pulled > 0), FLYING_DEPTH, GROUND_DEPTH + 1)
        layers.bodies.add(texture_id, x, y + 3 + bob * ~lies, scale_x=shown, depth=depth)

    def _draw_landmarks(self, frame: FrameContext) -> None:
        layers, now = self._layers, frame.now
        captive = self._content.resident.get(frame.view.config.captive or "")
        cages = {captive.cage: captive.caged_sprite} if captive else {}
        for landmark in frame.view.landmarks():
            kind = self._content.landmark[landmark.id]
            sprite = cages.get(landmark.id) or kind.sprite
            animation, colour = layers.atlas.animation(sprite), layers.palette[kind.colour]
            x, feet = landmark.x, landmark.y - animation.height * FEET_SHARE
            landed = frame.progress(landmark.start, landmark.start + ticks(0.25))
            y = feet + animation.height / 2 + 40 * (1 - landed**2)
            ring = Circle(x, feet + 2, self._content.rules.loot.visit_radius + sin(now * 4))
            layers.floor.add(ring, AreaStyle.HALO, colour, 0, 0.8, squash=0.5)
            pose = animation.pose(now * 3)
            if frame.view.stage:
                draw_prize_marker(layers, now, x, feet + 2, y, pose, colour)
            else:
                layers.glow(layers.bodies, x, y, 36, colour, 0.45)
                shaft, rays = layers.builtin["shaft"], additive(colour, 0.3)
                layers.bodies.add(shaft, x, feet + 32, rays, 2.5, depth=FLYING_DEPTH)
                layers.bodies.add(pose.body, x, y, depth=FLYING_DEPTH)
            top = y + animation.height / 2 + 8 + sin(now * 5) * 2
            layers.air.add(layers.builtin["pointer"], x, top, solid(colour))
            if 0 < landmark.until < NEVER:
                left = 1 - frame.progress(landmark.start, landmark.until)
                urgent = left < 0.25 and now * 4 % 1 < 0.5
                layers.bar(x, feet - 9, 22, left, layers.palette.cream if urgent else colour)
