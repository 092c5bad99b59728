"""Draws all monsters at once, from the table's columns."""

from typing import NamedTuple

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.units import ticks
from data.content import Content
from data.schema.fields import RANKS
from game.ui.field.entities.monster_animator import MonsterAnimator
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import WHITE, FloatRgb, Tint, additive, blend, lighten, solid
from game.ui.field.graphics.layers import (
    ABOVE_THE_CROWD,
    FEET_SHARE,
    FLYING_DEPTH,
    GROUND_DEPTH,
    RenderLayers,
)
from game.ui.field.scenery.props import TintAt
from game.ui.field.siege.renderer import face_along_lanes

FLASH_TICKS, LUNGE_TICKS, LEAP_TICKS, TICKS_PER_FRAME = 5, 7, 30, 10
MOST_FULL_OVERLAYS, MOST_MOTES = 8, 150
MOST_ALERTS, MOST_ALERTS_IN_A_HORDE = 12, 3
HARMLESS_SHAPES = ("summon", "heal", "self")
"""Red means danger, so a monster that casts one of these is not marked."""
UNLIT_VARIANT = 0.45
"""Multiplies a variant's colour in the dark, or it would pass for lit."""
MOST_SHADOWS = 700
"""A larger crowd hides the ground that they would fall on."""
BODY, EMISSIVE, SILHOUETTE, OUTLINE, LIT_BODY, UNLIT_BODY, UNLIT_EYES = range(7)
_HOVER_HEIGHTS = np.array([10.0, 9, 8, 7, 8, 9])
RARE = RANKS.index("rare")


class MonsterPlacements(NamedTuple):
    """Where and how each monster is drawn."""

    x: Floats
    y: Floats
    """The middle of its sprite."""
    feet: Floats
    width: Floats
    height: Floats
    facing: Floats
    """1 for left, the way that sprites are drawn, or -1 for right."""
    depth: Floats
    poses: Floats
    """Texture ids, in the rows from `BODY` to `UNLIT_EYES`."""
    visible: Mask


class MonsterRenderer:
    def __init__(self, content: Content, layers: RenderLayers, sprites: MonsterSprites) -> None:
        self._content, self._layers, self._monster_sprites = content, layers, sprites
        self._animator = MonsterAnimator(content, sprites)

    def draw(self, frame: FrameContext, tint_at: TintAt) -> MonsterPlacements:
        monsters, layers = frame.view.monsters, self._layers
        statuses = {
            name: monsters.until(name) > frame.tick for name in monsters.statuses(frame.tick)
        }
        placements = self._place(frame, statuses)
        x, y, feet, width, _, facing, depth, poses, visible = placements
        tint = tint_at(x, feet)
        tint[:, monsters.rank.nonzero()[0]] = 1
        rows, first = np.arange(monsters.count), slice(MOST_SHADOWS)
        with layers.following(rows[first]):
            layers.shadow(x[first], feet[first] + 1, width[first] * 0.8)
        scale_x, (red, green, blue) = facing * visible, tint
        body, eyes = poses[BODY], poses[EMISSIVE]
        if frame.view.stage:
            # `np.where` is several times slower on a mask with no pattern.
            unlit = monsters.unlit.astype(np.float32)
            body = poses[LIT_BODY] + (poses[UNLIT_BODY] - poses[LIT_BODY]) * unlit
            eyes = eyes + (poses[UNLIT_EYES] - eyes) * unlit
        with layers.following(rows):
            layers.bodies.add(body, x, y, (red, green, blue, 1), scale_x, depth=depth)
            layers.bodies.add(eyes, x, y, scale_x=scale_x, depth=depth)
        if len(rows := (~visible).nonzero()[0]):
            mound, earth = layers.builtin["mound"], solid(layers.palette.earth)
            with layers.following(rows):
                layers.bodies.add(
                    mound, x[rows], feet[rows] + 2, earth, frame.tick // 4 % 2 * 2 - 1
                )
        self._draw_variants(frame, placements)
        self._draw_wards(frame, placements, statuses)
        self._draw_statuses(frame, placements, statuses)
        self._draw_windup_warnings(frame, placements)
        if layers.options.flashes:
            hit = (monsters.hit_at > max(0, frame.tick - FLASH_TICKS)) & visible
            rows = hit.nonzero()[0]
            # Elites and bosses are hit constantly, and a full flash would hide their colours.
            opacity = np.where(monsters.rank[rows] > 0, 0.3, 0.85 if len(rows) < 40 else 0.5)
            opacity *= _thinning(frame, len(rows))
            self._overlay(placements, rows, SILHOUETTE, solid(WHITE, opacity))
        return placements

    def _place(self, frame: FrameContext, statuses: dict[str, Mask]) -> MonsterPlacements:
        monsters, sprites, tick = frame.view.monsters, self._monster_sprites, frame.tick
        kind, phase = monsters.kind, monsters.entity * 7
        clock = phase + tick
        for name, affected in statuses.items():
            if self._content.status[name].holds:
                clock[affected] = 0
        poses = sprites.poses(kind, clock // TICKS_PER_FRAME)
        if sprites.animated.any():
            self._animator.animate(frame, poses, clock, held=clock == 0)
        x, ground = frame.positions(monsters)
        facing = np.copysign(1.0, x - (frame.view.position.x - 1))
        face_along_lanes(frame.view, x, facing, sprites.flies)
        rares = (monsters.rank == RARE).nonzero()[0]
        if len(rares):
            facing[rares] = np.where(monsters.vx[rares] > 0, -1, 1)
        for entity, charge in frame.view.charges():
            if (row := monsters.live_row(entity)) is not None:
                facing[row] = -1 if charge.line.dx > 0 else 1
        lift, fliers = np.zeros(len(x)), (sprites.flies[kind] > 0).nonzero()[0]
        lift[fliers] = _HOVER_HEIGHTS.take((clock[fliers] >> 3) % 6)
        self._apply_leaps(frame, x, ground, lift)
        self._apply_attack_motion(frame, x, facing)
        height = sprites.height[kind]
        feet = ground - height * FEET_SHARE
        depth = -feet
        depth[fliers] += FLYING_DEPTH
        depth[monsters.rank.nonzero()[0]] += ABOVE_THE_CROWD
        y, visible = feet + height * 0.5 + lift, monsters.hidden_until <= tick
        return MonsterPlacements(
            x, y, feet, sprites.width[kind], height, facing, depth, poses, visible
        )

    def _apply_leaps(self, frame: FrameContext, x: Floats, y: Floats, lift: Floats) -> None:
        """Moves leapers along an arc. The simulation moves them in one step, as they land."""
        for telegraph in frame.telegraphs:
            cast, area, shape = telegraph.cast, telegraph.area, telegraph.cast.spell.skill.shape
            leap = shape.leap if shape.kind == "nova" else None
            if leap and area and (row := frame.view.monsters.live_row(cast.caster)) is not None:
                start, lands, jumps = telegraph.start, telegraph.lands, leap == "jump"
                fraction = frame.progress(max(start, lands - LEAP_TICKS) if jumps else start, lands)
                x[row] += (area.x - x[row]) * fraction
                y[row] += (area.y - y[row]) * fraction
                lift[row] += jumps * 170 * fraction * (1 - fraction)

    def _apply_attack_motion(self, frame: FrameContext, x: Floats, facing: Floats) -> None:
        """A monster draws back in a windup, lunges as it hits, and trembles as it casts."""
        monsters, combat, tick = frame.view.monsters, self._content.rules.combat, frame.tick
        if len(rows := (monsters.melee_lands_at > tick).nonzero()[0]):
            left = (monsters.melee_lands_at[rows] - tick) / max(1, ticks(combat.blow_windup))
            x[rows] += facing[rows] * (1 - left) * 4
        hit = tick + ticks(combat.blow_rest)
        if len(rows := (monsters.melee_ready_at > max(tick, hit - LUNGE_TICKS)).nonzero()[0]):
            x[rows] -= facing[rows] * 3
        x[(monsters.busy_until > tick).nonzero()[0]] += tick // 3 % 2 - 0.5

    def _draw_variants(self, frame: FrameContext, placements: MonsterPlacements) -> None:
        variant, layers = frame.view.monsters.variant, self._layers
        rows = ((variant > 0) & placements.visible).nonzero()[0]
        if not len(rows):
            return
        colour = self._monster_sprites.variant_colour[:, variant[rows]]
        colour = colour * np.where(frame.view.monsters.unlit[rows], UNLIT_VARIANT, 1)
        self._overlay(placements, rows, SILHOUETTE, solid(colour, 0.3))
        scale_x = placements.width[rows] / 26
        pool = (
            layers.builtin["disc"],
            placements.x[rows],
            placements.feet[rows] + 1,
            solid(colour, 0.75),
        )
        with layers.following(rows):
            layers.bodies.add(*pool, scale_x, scale_x * 0.4, depth=GROUND_DEPTH)
        shielded = frame.view.bestiary.shielded[variant[rows]]
        if not np.count_nonzero(shielded):
            return
        rows, colour = rows[shielded], colour[:, shielded]
        scale = (np.maximum(placements.width[rows], placements.height[rows]) + 6) / 26
        self._draw_bubbles(placements, rows, solid(colour, 0.8), scale)

    def _draw_wards(
        self, frame: FrameContext, placements: MonsterPlacements, statuses: dict[str, Mask]
    ) -> None:
        if "ward" not in frame.view.bestiary.traits_seen:
            return
        warded = (frame.view.bestiary.wards[frame.view.monsters.kind] > 0) & placements.visible
        for name, affected in statuses.items():
            if self._content.status[name].breaks_wards:
                warded &= ~affected
        rows, tint = warded.nonzero()[0], solid(self._layers.palette["y"], 0.55)
        self._draw_bubbles(placements, rows, tint, (placements.height[rows] + 5) / 26)

    def _draw_bubbles(
        self, placements: MonsterPlacements, rows: Ints, tint: Tint, scale: Floats
    ) -> None:
        layers = self._layers
        x, y, depth = placements.x[rows], placements.y[rows], placements.depth[rows]
        with layers.following(rows):
            layers.bodies.add(layers.builtin["bubble"], x, y, tint, scale, scale, depth=depth)

    def _draw_statuses(
        self, frame: FrameContext, placements: MonsterPlacements, statuses: dict[str, Mask]
    ) -> None:
        layers, monsters = self._layers, frame.view.monsters
        if not statuses:
            return
        shown = []
        for name, affected in statuses.items():
            status, rows = self._content.status[name], (affected & placements.visible).nonzero()[0]
            if status.colour is not None and len(rows):
                shown.append((status, rows, layers.palette[status.colour]))
        if not shown:
            return
        self._draw_status_motes(
            frame, placements, [(rows[:MOST_MOTES], rgb) for one, rows, rgb in shown if one.damage]
        )
        # Only one status tints a monster, as mixed tints look muddy. A stun always wins.
        tints, tinted_by = [solid(WHITE, 0)], np.zeros(monsters.count, np.intp)
        for status, rows, colour in sorted(shown, key=lambda one: one[0].holds):
            tinted_by[rows] = len(tints)
            tints.append(solid(colour, 0.55 if status.holds else 0.3))
        rows = (tinted_by > 0).nonzero()[0]
        strength = np.where(monsters.rank[rows] > 0, 0.5, _thinning(frame, len(rows)))
        red, green, blue, opacity = np.array(tints, "f").T.take(tinted_by[rows], axis=1) * strength
        self._overlay(placements, rows, SILHOUETTE, (red, green, blue, opacity))

    def _draw_status_motes(
        self, frame: FrameContext, placements: MonsterPlacements, hurt: list[tuple[Ints, FloatRgb]]
    ) -> None:
        """A speck rises from each monster that a status hurts."""
        if not hurt:
            return
        rows = np.concatenate([rows for rows, _ in hurt])
        shades = np.array([(*lighten(colour), *colour) for _, colour in hurt]).T
        shades = shades.repeat([len(rows) for rows, _ in hurt], axis=1)
        entity = frame.view.monsters.entity[rows]
        age = (frame.tick + entity * 11) % 32 / 32
        x, y = placements.x[rows] + entity % 9 - 4, placements.y[rows] + age * 13
        (red, green, blue), size = blend(shades[:3], shades[3:], age), 1.0 + (age < 0.6)
        layers = self._layers
        with layers.following(rows):
            layers.air.add(layers.builtin["pixel"], x, y, (red, green, blue, 1), size, size)

    def _draw_windup_warnings(self, frame: FrameContext, placements: MonsterPlacements) -> None:
        monsters, layers = frame.view.monsters, self._layers
        winding_up = (monsters.melee_lands_at > frame.tick) | (monsters.busy_until > frame.tick)
        for telegraph in frame.telegraphs:
            harmless = telegraph.cast.spell.skill.shape.kind in HARMLESS_SHAPES
            if harmless and (row := monsters.live_row(telegraph.cast.caster)) is not None:
                winding_up[row] = monsters.melee_lands_at[row] > frame.tick
        rows = (winding_up & placements.visible).nonzero()[0]
        if not len(rows):
            return
        self._overlay(placements, rows, OUTLINE, solid(layers.danger))
        self._overlay(placements, rows, SILHOUETTE, additive(layers.danger, 0.22))
        most = MOST_ALERTS_IN_A_HORDE if frame.view.stage else MOST_ALERTS
        rows = rows[monsters.target_distance[rows].argsort()[:most]]
        top = placements.y[rows] + placements.height[rows] / 2 + 6
        with layers.following(rows):
            alert, x = layers.builtin["alert"], placements.x[rows]
            layers.front.add(alert, x, top, solid(layers.danger), depth=-1)

    def _overlay(self, placements: MonsterPlacements, rows: Ints, part: int, tint: Tint) -> None:
        """Draws one part of the pose, such as the outline, over these monsters."""
        if len(rows):
            texture_id, x, y = placements.poses[part][rows], placements.x[rows], placements.y[rows]
            facing, depth = placements.facing[rows], placements.depth[rows]
            with self._layers.following(rows):
                self._layers.bodies.add(texture_id, x, y, tint, facing, depth=depth)


def _thinning(frame: FrameContext, count: int) -> float:
    """On a stage, an overlay fades as more monsters have it, or the horde would be one sheet."""
    return min(1, 0.4 + 0.6 * MOST_FULL_OVERLAYS / max(1, count)) if frame.view.stage else 1
