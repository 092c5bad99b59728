"""Chooses the frame of every monster whose sprite has named animations."""

from typing import NamedTuple

import numpy as np

from components.ecs.table import Floats, Ints, Mask
from components.units import ticks
from data.content import Content
from data.sprite_clips import ATTACK, FLINCH, STAND, STATES, WALK, WINDUP, clip_name
from game.ui.field.entities.monster_sprites import MonsterSprites
from game.ui.field.frame_context import FrameContext

STILL_SPEED = 3.0
"""Slower than this a creature stands, even if the crowd jostles it."""
FLINCH_GAP_TICKS = ticks(1.5)
"""An elite or a boss is hit all the time, and would otherwise do nothing but flinch."""
CHARGE_BUSY_TICKS = 2
"""A monster that charges is always busy this far ahead, and is not winding up."""

_STAND, _WALK, _WINDUP, _ATTACK, _FLINCH = map(STATES.index, (STAND, WALK, WINDUP, ATTACK, FLINCH))


class _Casting(NamedTuple):
    clip_name: str
    start: int
    lands: int


class MonsterAnimator:
    """Each of these outranks those before it: walking, standing, flinching, a blow, a skill."""

    def __init__(self, content: Content, sprites: MonsterSprites) -> None:
        self._combat, self._sprites = content.rules.combat, sprites
        self._castings: dict[int, _Casting] = {}
        self._flinched_at: dict[int, int] = {}

    def animate(self, frame: FrameContext, poses: Floats, clock: Ints, held: Mask) -> None:
        """Replaces their `poses`. `clock` is each one's age in a loop. The `held` do not move."""
        monsters, sprites, tick = frame.view.monsters, self._sprites, frame.tick
        rows = sprites.animated[monsters.kind].nonzero()[0]
        if not len(rows):
            return
        kind, age = monsters.kind.take(rows), clock.take(rows)
        clip, free = sprites.state_clips[_WALK].take(kind), ~held.take(rows)

        def play(state: int, among: Mask, starts: Ints | None = None, once: bool = False) -> None:
            if len(found := (among & free).nonzero()[0]):
                own = sprites.state_clips[state].take(kind.take(found))
                ages = age.take(found) if starts is None else tick - starts.take(found)
                shown = (own > 0) & (ages >= 0) & (ages < sprites.clip_ticks[own]) if once else own
                found, own, ages = (one.compress(shown) for one in (found, own, ages))
                clip[found], age[found] = own, np.maximum(0, ages)

        vx, vy = monsters.vx.take(rows), monsters.vy.take(rows)
        play(_STAND, vx * vx + vy * vy < STILL_SPEED**2)
        long_ago = max(0, tick - sprites.longest_clip)
        starts = self._flinch_starts(frame, rows)
        play(_FLINCH, starts > long_ago, starts, once=True)
        starts = monsters.melee_ready_at.take(rows) - ticks(self._combat.blow_rest)
        play(_ATTACK, starts > long_ago, starts, once=True)
        lands = monsters.melee_lands_at.take(rows)
        play(_WINDUP, lands > 0, lands - ticks(self._combat.blow_windup))
        for row, skill_clip, skill_age in self._skill_clips(frame):
            if not held[row]:
                index = rows.searchsorted(row)
                clip[index], age[index] = skill_clip, skill_age
        if len(playing := clip.nonzero()[0]):
            poses[:, rows[playing]] = sprites.clip_poses(clip[playing], age[playing])

    def _flinch_starts(self, frame: FrameContext, rows: Ints) -> Ints:
        monsters = frame.view.monsters
        starts, last, self._flinched_at = monsters.hit_at[rows], self._flinched_at, {}
        for index in (monsters.rank[rows] * starts).nonzero()[0].tolist():
            entity = monsters.entity.item(rows[index])
            if entity in last and 0 <= starts[index] - last[entity] < FLINCH_GAP_TICKS:
                starts[index] = last[entity]
            self._flinched_at[entity] = starts.item(index)
        return starts

    def _skill_clips(self, frame: FrameContext) -> list[tuple[int, int, int]]:
        """The row, clip and age of each monster that is casting. A skill's own pose starts with its
        windup. Without one, the monster winds up and then attacks."""
        monsters, sprites, tick = frame.view.monsters, self._sprites, frame.tick
        for telegraph in frame.telegraphs:
            cast, row = telegraph.cast, monsters.live_row(telegraph.cast.caster)
            known = self._castings.get(cast.caster)
            # A lob lands after its windup is over, and a burst has a warning for each repeat.
            if row is None or (known and known.lands > tick):
                continue
            if telegraph.lands >= monsters.busy_until[row] > tick + CHARGE_BUSY_TICKS:
                ends = monsters.busy_until.item(row)
                self._castings[cast.caster] = _Casting(
                    clip_name(cast.spell.id), telegraph.start, ends
                )
        found = []
        for entity, (name, start, lands) in list(self._castings.items()):
            row = monsters.live_row(entity)
            if row is None or tick < start or monsters.melee_lands_at[row]:
                del self._castings[entity]
                continue
            own = sprites.named_clips[monsters.kind[row]]
            if name not in own:
                name, start = (WINDUP, start) if tick < lands else (ATTACK, lands)
            busy, clip = monsters.busy_until[row] > tick, own.get(name, 0)
            if not busy and tick - start >= sprites.clip_ticks[clip]:
                del self._castings[entity]
            elif clip:
                found.append((row, clip, tick - start))
        return found
