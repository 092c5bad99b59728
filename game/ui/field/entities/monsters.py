"""Draws every monster straight from the columns, with no loop over them."""

from typing import NamedTuple

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.units import ticks
from data.content import Content
from data.schema.fields import RANKS
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.colours import WHITE, Tint, additive, blend, lighten, solid
from game.ui.field.graphics.layers import FEET_SHARE, FLYING_DEPTH, GROUND_DEPTH, RenderLayers
from game.ui.field.scenery.backdrop import BackdropRenderer

FLASH_TICKS, LUNGE_TICKS, LEAP_TICKS, TICKS_PER_FRAME = 5, 7, 30, 10
ABOVE_THE_CROWD = FLYING_DEPTH + 400
MOST_SHADOWS = 700
"""A larger crowd hides the ground that they would fall on."""
BODY, GLOW, SILHOUETTE, OUTLINE = range(4)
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
    """1 to the left, as it is drawn, or -1."""
    depth: Floats
    poses: Floats
    seen: Mask


class MonsterRenderer:
    def __init__(self, content: Content, easel: RenderLayers, likenesses: MonsterSprites) -> None:
        self._content, self._easel, self._likenesses = content, easel, likenesses

    def draw(self, moment: FrameContext, backdrop: BackdropRenderer) -> MonsterPlacements:
        monsters, easel = moment.view.monsters, self._easel
        statuses = {
            name: monsters.until(name) > moment.tick for name in monsters.statuses(moment.tick)
        }
        stances = self._stand(moment, statuses)
        x, y, feet, width, _, facing, depth, poses, seen = stances
        tint = backdrop.tint_at(x, feet)
        tint[:, monsters.rank.nonzero()[0]] = 1
        easel.shadow(x[:MOST_SHADOWS], feet[:MOST_SHADOWS] + 1, width[:MOST_SHADOWS] * 0.8)
        wide, (red, green, blue) = facing * seen, tint
        easel.bodies.add(poses[BODY], x, y, (red, green, blue, 1), wide, depth=depth)
        easel.bodies.add(poses[GLOW], x, y, wide=wide, depth=depth)
        if not seen.all():
            churn = (moment.tick // 4 % 2) * 2.0 - 1
            earth = solid(easel.inks.earth)
            easel.bodies.add(easel.mark["mound"], x[~seen], feet[~seen] + 2, earth, churn)
        self._variants(moment, stances)
        self._statuses(moment, stances, statuses)
        self._threats(moment, stances)
        if easel.options.flashes:
            struck = (monsters.hit_at > max(0, moment.tick - FLASH_TICKS)) & seen
            rows = struck.nonzero()[0]
            # Someone big is hit all the time, and would never be seen in their own colours.
            opacity = np.where(monsters.rank[rows] > 0, 0.3, 0.85 if len(rows) < 40 else 0.5)
            self._cover(stances, rows, SILHOUETTE, solid(WHITE, opacity))
        return stances

    def _stand(self, moment: FrameContext, statuses: dict[str, Mask]) -> MonsterPlacements:
        monsters, likenesses, tick = moment.view.monsters, self._likenesses, moment.tick
        kind, phase = monsters.kind, monsters.entity * 7
        clock = phase + tick
        for name, has in statuses.items():
            if self._content.status[name].holds:
                clock[has] = 0
        poses = likenesses.poses(kind, clock // TICKS_PER_FRAME)
        x, ground = moment.places(monsters)
        facing = np.copysign(1.0, x - (moment.view.position.x - 1))
        if moment.view.siege:
            # On a lane they look where they are going.
            marching = monsters.target != moment.view.hero.entity
            ahead = moment.view.siege.segments.dx[monsters.segment]
            np.copyto(facing, np.where(ahead > 0.1, -1.0, 1.0), where=marching)
            if len(fliers := (marching & (likenesses.flies[kind] > 0)).nonzero()[0]):
                facing[fliers] = np.copysign(1.0, x[fliers] - moment.view.siege.map.lantern.x)
        rares = (monsters.rank == RARE).nonzero()[0]
        if len(rares):
            facing[rares] = np.where(monsters.vx[rares] > 0, -1, 1)
        for entity, charge in moment.view.charges():
            if (row := monsters.live_row(entity)) is not None:
                facing[row] = -1 if charge.line.dx > 0 else 1
        flies = likenesses.flies[kind]
        lift = flies * _HOVER_HEIGHTS.take((clock >> 3).astype(np.int32) % 6)
        self._leap(moment, x, ground, lift)
        self._lean(moment, x, facing)
        height = likenesses.height[kind]
        feet = ground - height * FEET_SHARE
        depth = flies * FLYING_DEPTH - feet
        depth[monsters.rank.nonzero()[0]] += ABOVE_THE_CROWD
        y, seen = feet + height * 0.5 + lift, monsters.hidden_until <= tick
        return MonsterPlacements(
            x, y, feet, likenesses.width[kind], height, facing, depth, poses, seen
        )

    def _leap(self, moment: FrameContext, x: Floats, y: Floats, lift: Floats) -> None:
        """The simulation moves a leaper in one step as it lands; here it travels."""
        for telegraph in moment.telegraphs:
            cast, area, shape = telegraph.cast, telegraph.area, telegraph.cast.spell.skill.shape
            leap = shape.leap if shape.kind == "nova" else None
            if leap and area and (row := moment.view.monsters.live_row(cast.caster)) is not None:
                start, lands, jumps = telegraph.start, telegraph.lands, leap == "jump"
                share = moment.progress(max(start, lands - LEAP_TICKS) if jumps else start, lands)
                x[row] += (area.x - x[row]) * share
                y[row] += (area.y - y[row]) * share
                lift[row] += jumps * 170 * share * (1 - share)

    def _lean(self, moment: FrameContext, x: Floats, facing: Floats) -> None:
        """It draws back as it winds up, lunges as it strikes, and trembles as it casts."""
        monsters, combat, tick = moment.view.monsters, self._content.rules.combat, moment.tick
        rows = (monsters.melee_lands_at > tick).nonzero()[0]
        left = (monsters.melee_lands_at[rows] - tick) / max(1, ticks(combat.blow_windup))
        x[rows] += facing[rows] * (1 - left) * 4
        struck = tick + ticks(combat.blow_rest)
        rows = (monsters.melee_ready_at > max(tick, struck - LUNGE_TICKS)).nonzero()[0]
        x[rows] -= facing[rows] * 3
        x[monsters.busy_until > tick] += tick // 3 % 2 - 0.5

    def _variants(self, moment: FrameContext, stances: MonsterPlacements) -> None:
        variant, easel = moment.view.monsters.variant, self._easel
        rows = ((variant > 0) & stances.seen).nonzero()[0]
        if not len(rows):
            return
        hue = self._likenesses.variant_hue[:, variant[rows]]
        self._cover(stances, rows, SILHOUETTE, solid(hue, 0.3))
        wide = stances.width[rows] / 26
        pool = easel.mark["disc"], stances.x[rows], stances.feet[rows] + 1, solid(hue, 0.75)
        easel.bodies.add(*pool, wide, wide * 0.4, depth=GROUND_DEPTH)
        shielded = moment.view.bestiary.shielded[variant[rows]]
        rows, hue = rows[shielded], hue[:, shielded]
        scale = (np.maximum(stances.width[rows], stances.height[rows]) + 6) / 26
        x, y, depth = stances.x[rows], stances.y[rows], stances.depth[rows]
        easel.bodies.add(easel.mark["bubble"], x, y, solid(hue, 0.8), scale, scale, depth=depth)

    def _statuses(
        self, moment: FrameContext, stances: MonsterPlacements, statuses: dict[str, Mask]
    ) -> None:
        easel, monsters = self._easel, moment.view.monsters
        if not statuses:
            return
        coat = np.zeros((4, monsters.count), np.float32)
        for name, has in statuses.items():
            status, rows = self._content.status[name], (has & stances.seen).nonzero()[0]
            if status.colour is None or not len(rows):
                continue
            hue = easel.inks[status.colour]
            # Coats replace each other, since several mixed are mud. A hold always shows.
            free = rows if status.holds else rows[coat[3, rows] < 0.5]
            coat[:, free] = np.array(solid(hue, 0.55 if status.holds else 0.3))[:, None]
            if status.damage:
                rows = rows[:150]
                age = (moment.tick + monsters.entity[rows] * 11) % 32 / 32
                x = stances.x[rows] + monsters.entity[rows] % 9 - 4
                tint = solid(blend(np.array(lighten(hue))[:, None], np.array(hue)[:, None], age))
                y, size = stances.y[rows] + age * 13, 1.0 + (age < 0.6)
                easel.air.add(easel.mark["pixel"], x, y, tint, size, size)
        rows = coat[3].nonzero()[0]
        red, green, blue, opacity = coat.take(rows, axis=1) * np.where(
            monsters.rank[rows] > 0, 0.5, 1
        )
        self._cover(stances, rows, SILHOUETTE, (red, green, blue, opacity))

    def _threats(self, moment: FrameContext, stances: MonsterPlacements) -> None:
        monsters, easel = moment.view.monsters, self._easel
        winding = (monsters.melee_lands_at > moment.tick) | (monsters.busy_until > moment.tick)
        rows = (winding & stances.seen).nonzero()[0]
        if not len(rows):
            return
        self._cover(stances, rows, OUTLINE, solid(easel.danger))
        self._cover(stances, rows, SILHOUETTE, additive(easel.danger, 0.22))
        rows = rows[monsters.target_distance[rows].argsort()[:12]]
        top = stances.y[rows] + stances.height[rows] / 2 + 6
        easel.front.add(easel.mark["alert"], stances.x[rows], top, solid(easel.danger), depth=-1)

    def _cover(self, stances: MonsterPlacements, rows: Ints, part: int, tint: Tint) -> None:
        """Lays one part of the pose over some of the monsters."""
        if len(rows):
            stamp, x, y = stances.poses[part][rows], stances.x[rows], stances.y[rows]
            facing, depth = stances.facing[rows], stances.depth[rows]
            self._easel.bodies.add(stamp, x, y, tint, facing, depth=depth)
