"""Chooses the frame of a hero or a summon."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot

from components.skills import Minion
from components.units import TICKS_PER_SECOND, ticks
from data.sprite_clips import ATTACK, FALL, FLINCH, STAND, WALK, WINDUP, clip_name
from game.ui.field.entities.monster_animator import STILL_SPEED
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.atlas import Pose, SpriteAtlas
from game.ui.field.graphics.timelines import Timeline
from game.ui.field.options import ENDED_SPEED
from systems import MinionSystem

WALK_TICKS, STAND_TICKS, SUMMON_TICKS = 7, 24, 10
"""For each frame of a walk that states no speed."""
STRIDE_TICKS = ticks(0.6)
"""A walking hero who attacks more often than this does not wind up, or they would only glide."""
FALLEN_TICKS = ticks(0.3)
"""A summon lies this long at the end of its fall."""


@dataclass
class SeenSummon:
    """A summon as it was last drawn. The run does not record when one struck, or was hit."""

    sprite: str | None
    health: float
    ready_at: int
    x: float = 0.0
    y: float = 0.0
    facing: int = 1
    struck_at: int = 0
    hurt_at: int = 0
    seen_at: int = 0


class AllyAnimator:
    def __init__(self, atlas: SpriteAtlas) -> None:
        self._atlas = atlas
        self._fell_at: dict[int, float] = {}
        self.summons: dict[int, SeenSummon] = {}
        """Those with named animations, by entity."""

    def hero(self, frame: FrameContext, sprite: str | None) -> Pose:
        """The first that applies of a skill's pose, a flinch, an attack, standing and walking."""
        view, tick = frame.view, frame.tick
        self._fell_at.pop(view.hero.seat, None)
        if view.sheet.stunned:
            return self._atlas.animation(sprite).pose(0)
        if own := self._atlas.timelines(sprite):
            for name, age in _hero_clips(frame, own):
                if name in own:
                    return self._pose(sprite, name, age)
        walk = self._atlas.animation(sprite)
        return walk.pose(tick / (WALK_TICKS if view.hero.moving else STAND_TICKS))

    def fallen_hero(self, frame: FrameContext, sprite: str | None) -> Pose | None:
        """None if the sprite has no fall. It plays in real time, since the run may have stopped."""
        if FALL not in self._atlas.timelines(sprite):
            return None
        seconds = frame.now - self._fell_at.setdefault(frame.view.hero.seat, frame.now)
        seconds /= ENDED_SPEED if frame.view.status.outcome else 1
        return self._pose(sprite, FALL, int(seconds * TICKS_PER_SECOND))

    def summon(self, frame: FrameContext, entity: int, minion: Minion, sprite: str | None) -> Pose:
        allies, tick = frame.view.allies, frame.tick
        if own := self._atlas.timelines(sprite):
            row = allies.row(entity)
            health = allies.health.item(row)
            seen = self.summons.setdefault(entity, SeenSummon(sprite, health, minion.ready_at))
            seen.struck_at = tick if minion.ready_at != seen.ready_at else seen.struck_at
            seen.hurt_at = tick if health < seen.health else seen.hurt_at
            seen.health, seen.ready_at, seen.seen_at = health, minion.ready_at, tick
            still = hypot(allies.vx[row], allies.vy[row]) < STILL_SPEED
            for name, age in _summon_clips(own, seen, minion, still, tick + entity * 7):
                if name in own:
                    return self._pose(sprite, name, age)
        return self._atlas.animation(sprite).pose(tick / SUMMON_TICKS + entity)

    def fallen_summons(self, frame: FrameContext) -> Iterator[tuple[SeenSummon, Pose]]:
        """Those that have just gone, if they have a fall."""
        for entity, seen in list(self.summons.items()):
            if frame.view.allies.live_row(entity) is None:
                fall, age = self._atlas.timelines(seen.sprite).get(FALL), frame.tick - seen.seen_at
                if fall and 0 <= age < fall.ticks + FALLEN_TICKS:
                    yield seen, self._pose(seen.sprite, FALL, min(age, fall.ticks - 1))
                else:
                    del self.summons[entity]

    def _pose(self, sprite: str | None, name: str, age: int) -> Pose:
        frame = self._atlas.timelines(sprite)[name].frame(age)
        return self._atlas.animation(sprite, clip=name).pose(frame)


def _hero_clips(frame: FrameContext, own: dict[str, Timeline]) -> Iterator[tuple[str, int]]:
    """The name and age of each clip that applies, the most telling first."""
    view, tick = frame.view, frame.tick
    slots = sorted((slot for slot in view.skills.slots if slot.cast_at), key=lambda s: -s.cast_at)
    longest = max(len(timeline.frames) for timeline in own.values())
    casts = [
        (slot, clip_name(slot.spell.id), slot.cast_at, windup)
        for slot in slots
        if tick - slot.cast_at < longest + (windup := ticks(slot.spell.skill.windup))
    ]
    for _, name, start, windup in casts:
        yield from _once(own, name, start, tick, at_least=windup)
    yield from _once(own, FLINCH, view.hero.hurt_at, tick)
    for slot, name, start, windup in casts:
        # A full hand of skills casts so often that a hero on the move would never be seen to walk.
        if name not in own and (slot.spell.role != "skill" or not view.hero.moving):
            yield from _strike(own, start, windup, tick)
    if view.monsters.live_row(view.hero.target) is not None:
        for slot in slots:
            has_time = slot.ready_at - slot.cast_at >= STRIDE_TICKS or not view.hero.moving
            if slot.spell.role == "attack" and not slot.spell.skill.windup and has_time:
                yield from _anticipation(own, slot.ready_at, tick)
    if not view.hero.moving:
        for key in reversed(view.effects.active):
            yield clip_name(key.partition(".")[2]), tick
        yield STAND, tick
    yield WALK, tick


def _summon_clips(
    own: dict[str, Timeline], seen: SeenSummon, minion: Minion, still: bool, clock: int
) -> Iterator[tuple[str, int]]:
    if minion.spell and seen.struck_at:
        yield from _once(own, clip_name(minion.spell.id), seen.struck_at, seen.seen_at)
        yield from _strike(own, seen.struck_at, ticks(minion.spell.skill.windup), seen.seen_at)
        if not minion.spell.skill.windup:
            yield from _anticipation(own, minion.ready_at, seen.seen_at, MinionSystem.period)
    yield from _once(own, FLINCH, seen.hurt_at, seen.seen_at)
    if still:
        yield STAND, clock
    yield WALK, clock


def _strike(
    own: dict[str, Timeline], start: int, windup: int, tick: int
) -> Iterator[tuple[str, int]]:
    if 0 <= tick - start < windup:
        yield WINDUP, tick - start
    yield from _once(own, ATTACK, start + windup, tick)


def _anticipation(
    own: dict[str, Timeline], ready_at: int, tick: int, lateness: int = 0
) -> Iterator[tuple[str, int]]:
    """An attack with no windup of its own is wound up at the end of its cooldown."""
    if WINDUP in own and -lateness < ready_at - tick <= own[WINDUP].ticks:
        yield WINDUP, own[WINDUP].ticks - (ready_at - tick)


def _once(
    own: dict[str, Timeline], name: str, start: int, tick: int, at_least: int = 0
) -> Iterator[tuple[str, int]]:
    """The clip and its age, while it is in its first pass since `start`. 0 is never."""
    if name in own and start and 0 <= tick - start < max(own[name].ticks, at_least):
        yield name, tick - start
