"""Finds mistakes in a stage's monsters, obstacles, hazards and breakables."""

from collections.abc import Iterator

import numpy as np

from data import ground_grid as grid
from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.toml_lines import KeyPath
from data.schema.ground import Footprint, HazardDef
from data.schema.points import Point
from data.schema.stage import StageDef

RIGHT_EDGE = 320
NEAR_EDGE = 16
"""The heroes must be able to come this near to the right edge of their ground."""


def ground_faults(content: Content) -> Iterator[Problem]:
    for name, stage in content.stage.items():
        path = ("stage", name)
        if stage.only_own and not has_first_monster(content, name):
            advice = "List one in monsters, or name this stage in one's spawn.stages"
            yield (*path, "only_own"), f"leaves no normal monster for wave 1. {advice}"
        yield from _obstacle_faults(content, stage, path)


def ground_warnings(content: Content) -> Iterator[Problem]:
    for name, stage in content.stage.items():
        path = ("stage", name)
        yield from _check_bosses(content, name, path)
        footprints: dict[KeyPath, Footprint] = {
            **{(*path, "obstacles", key): one for key, one in stage.obstacles.items()},
            **{(*path, "hazards", key): one for key, one in stage.hazards.items()},
        }
        for here, footprint in footprints.items():
            if not (footprint.places or footprint.lines):
                yield here, "is nowhere. Give it places or lines"
        for key, hazard in stage.hazards.items():
            yield from _check_hazard(hazard, (*path, "hazards", key))
        for key, breakable in stage.breakables.items():
            if not (breakable.places or breakable.scatter):
                yield (*path, "breakables", key), "is nowhere. Give it places or scatter"
            for index, action in enumerate(breakable.do):
                at_target = hasattr(action, "damage") or getattr(action, "to", "") == "target"
                if at_target:
                    advice = 'Use blast, cast a skill, or write to = "self"'
                    yield (*path, "breakables", key, "do", index), f"acts on nobody. {advice}"
    for name, siege_map in content.map.items():
        for key, hazard in siege_map.hazards.items():
            yield from _check_hazard(hazard, ("map", name, "hazards", key))
    played = {piece for s in content.stage.values() for piece in (*s.music.battle, *s.music.boss)}
    played |= {
        one.music
        for one in (*content.monster.values(), content.progress.ending, content.progress.yard)
        if one and one.music
    }
    for name, music in content.music.items():
        if not music.mood and name not in played:
            yield ("music", name), "never plays. Give it a mood, or name it in a stage's music"


def has_first_monster(content: Content, stage: str | None) -> bool:
    return any(
        spawn.from_wave == 1 and content.monster[name].rank == "normal"
        for name, spawn in content.spawns_on(stage).items()
    )


def _obstacle_faults(content: Content, stage: StageDef, path: KeyPath) -> Iterator[Problem]:
    for key, obstacle in stage.obstacles.items():
        ends = (point.x for segment in grid.segments(obstacle) for point in segment)
        if max(ends, default=-np.inf) + obstacle.radius > RIGHT_EDGE:
            yield (*path, "obstacles", key), f"reaches past x = {RIGHT_EDGE}, where monsters enter"
            return
    if not stage.obstacles:
        return
    gap = grid.surface(stage.obstacles.values()).gap
    reached = grid.walkways(gap, stage.light.lantern, content.rules.hero, stage.right).reached
    x, y = grid.X[grid.NODES][reached], grid.Y[grid.NODES][reached]

    def is_near(point: Point, reach: float) -> bool:
        return bool((np.hypot(x - point.x, y - point.y) <= max(reach, 2 * grid.BODY)).any())

    advice = "Leave a way 20 units wide, within the heroes' ground"
    farthest = x[(x <= stage.right) & (y <= content.rules.hero.top)].max(initial=-np.inf)
    if farthest < min(stage.right, RIGHT_EDGE) - NEAR_EDGE or not reached[-1].any():
        yield (*path, "obstacles"), f"cut the lantern off from the right edge. {advice}"
    elif not is_near(stage.light.lantern, stage.light.pour_radius * 0.7):
        yield (*path, "obstacles"), f"keep everyone from the lantern. {advice}"
    else:
        for place in stage.beacons.places:
            if not is_near(place, stage.beacons.reach):
                beacon = f"the beacon at x = {place.x:g}, y = {place.y:g}"
                yield (*path, "obstacles"), f"keep the heroes from {beacon}. {advice}"


def _check_bosses(content: Content, name: str, path: KeyPath) -> Iterator[Problem]:
    stage = content.stage[name]
    waves = stage.waves or [w for mode in content.mode.values() if mode.stage for w in mode.waves]
    wanted = {due for wave in waves if (due := content.wave[wave].boss)}
    for index, boss in enumerate(stage.bosses):
        if (rank := content.monster[boss].rank) not in ("boss", "elite_boss"):
            yield (*path, "bosses", index), f'has rank = "{rank}". List it in monsters instead'
        elif rank not in wanted:
            yield (*path, "bosses", index), f'never comes, as no wave here has boss = "{rank}"'
    ranks = {content.monster[monster].rank for monster in content.spawns_on(name)}
    for rank in sorted(wanted - ranks) if stage.only_own else ():
        yield (*path, "only_own"), f"leaves a wave with no {rank}. List one in bosses"


def _check_hazard(hazard: HazardDef, path: KeyPath) -> Iterator[Problem]:
    moves = hazard.push or hazard.slide or hazard.bends_light
    if not (hazard.hits or moves or hazard.tower_pace != 1):
        yield path, "does nothing. Give it damage, apply, push, slide or bends_light"
    if hazard.to_wave and hazard.to_wave < hazard.from_wave:
        yield (*path, "to_wave"), "is before from_wave, so it never comes"
    if hazard.rhythm and hazard.warning + hazard.rhythm.lasts > hazard.rhythm.every:
        least = hazard.warning + hazard.rhythm.lasts
        yield (*path, "rhythm", "every"), f"cuts it short. Its warning and lasts come to {least:g}"
    if hazard.seconds is not None and not hazard.apply:
        yield (*path, "seconds"), "does nothing without apply. Add apply, or take it out"
    if hazard.monster_damage and hazard.affects == "heroes":
        yield (*path, "monster_damage"), "does nothing, as it affects only heroes"
