"""Finds content that leaves nothing to play, or whose ranges run backwards."""

from collections.abc import Iterator
from itertools import pairwise

from data.content import Content
from data.loading.checks.ground import ground_faults, has_first_monster
from data.loading.diagnostics import Problem
from data.loading.kinds import KINDS, fixed_ids


def playability_faults(content: Content) -> Iterator[Problem]:
    for kind in KINDS:
        entries = getattr(content, kind)
        for name in fixed_ids(kind) if isinstance(entries, dict) else ():
            if name not in entries:
                yield (kind,), f"[{kind}.{name}] is missing"
    yield from _range_faults(content)
    yield from _monster_pool_faults(content)
    yield from _new_player_faults(content)
    yield from ground_faults(content)


def _range_faults(content: Content) -> Iterator[Problem]:
    for stat, rule in content.stat.items():
        if rule.least > rule.most:
            yield ("stat", stat), "its least must not be more than its most"
    rules = content.rules
    if rules.hero.left >= rules.hero.right:
        yield ("rules", "hero"), "its left must be less than its right"
    if any(earlier >= later for earlier, later in pairwise(rules.levels.xp_totals)):
        yield ("rules", "levels", "xp_totals"), "each total must be more than the one before"
    for name, monster in content.monster.items():
        if (spawn := monster.spawn) and spawn.to_wave and spawn.to_wave < spawn.from_wave:
            yield ("monster", name, "spawn"), "its to_wave must not come before its from_wave"


def _new_player_faults(content: Content) -> Iterator[Problem]:
    """A new player has unlocked nothing, and must still be able to start a run."""
    sieges = any(mode.siege for mode in content.mode.values())
    if sieges and not content.map:
        yield ("map",), "a Siege is left with no map. Keep or add one, or remove the mode"
    for kind in ("hero", "difficulty", "map", "stage"):
        entries = getattr(content, kind).values()
        if entries and all(entry.unlock for entry in entries):
            yield (kind,), f"every {kind} is locked. Keep or add one with no unlock"


def _monster_pool_faults(content: Content) -> Iterator[Problem]:
    stages = {mode.stage for mode in content.mode.values()}
    stages |= {name for name, stage in content.stage.items() if not stage.only_own}
    if not all(has_first_monster(content, stage) for stage in stages):
        yield ("monster",), "no normal monster is left to spawn in wave 1. Keep or add one"
    ranks = {monster.rank for monster in content.monster.values()}
    for name, wave in content.wave.items():
        if wave.boss and wave.boss not in ranks:
            yield ("monster",), f"wave.{name} needs a monster of rank {wave.boss}. Keep or add one"
