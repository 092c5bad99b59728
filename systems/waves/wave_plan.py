"""Plans a wave's monsters, from the seed and the wave's number and nothing else."""

import math
from collections.abc import Sequence

import numpy as np

from components.config import RunConfig
from components.ecs.rng import Rng, RngStreams
from components.ecs.world import resource
from components.waves import SpawnGroup
from data.content import Content
from data.schema.fields import Rank
from data.schema.modes import ModeDef
from data.schema.waves import Pattern, ScriptedGroup, WaveDef
from systems import feature
from systems.stats.stat_values import world_stat
from systems.waves import act_progress, admission, formations

MOST_BUDGET, MOST_SPECIALS = 20_000, 40
SCRIPTED_GROWTH = 3
"""Scripted groups repeat from the early waves, so they grow this much faster than the budget."""


def mode() -> ModeDef:
    return resource(ModeDef)


def wave_at(number: int) -> WaveDef:
    content, (first, waves) = resource(Content), _authored(number)
    if (past := number - first + 1 - len(waves)) <= 0:
        return waves[number - first]
    last, cycle = waves[-1], waves[-mode().cycle :]
    repeated = cycle[(past - 1) % len(cycle)]
    budget = min(last.budget * (1 + content.rules.waves.budget_growth * past), MOST_BUDGET)
    specials = {"elite": repeated.elite, "boss": repeated.boss, "boss_at": repeated.boss_at}
    return last.model_copy(update={"budget": budget, "groups": _grown(repeated, past), **specials})


def past_authored(number: int) -> int:
    """Returns how far this wave lies beyond the last authored one, or 0."""
    first, waves = _authored(number)
    return max(0, number - first + 1 - len(waves))


def _authored(number: int) -> tuple[int, Sequence[WaveDef]]:
    """Returns the number of the first wave of this one's act, and that act's authored waves."""
    if act := act_progress.act_of(number):
        return act.first, act.waves
    known = resource(Content).wave
    return 1, [known[name] for name in mode().waves]


def _grown(wave: WaveDef, past: int) -> tuple[ScriptedGroup, ...]:
    """Returns a repeated wave's scripted groups, grown like the budget."""
    growth = 1 + resource(Content).rules.waves.budget_growth * past * SCRIPTED_GROWTH
    return tuple(g.model_copy(update={"count": round(g.count * growth)}) for g in wave.groups)


def arrivals(number: int) -> list[list[SpawnGroup]]:
    rules, spawns = resource(Content).rules.waves, resource(Content).rules.spawns
    wave = wave_at(number)
    rng = resource(RngStreams).stream("spawns", number)
    budget = min(wave.budget * world_stat("monster_count"), MOST_BUDGET)
    plan: list[list[SpawnGroup]] = [[] for _ in range(wave.arrivals)]
    special: list[tuple[Rank, float, float | None]] = [
        ("elite", rules.elite_share, wave.elite_cost),
        ("rare", rules.rare_share, wave.rare_cost),
    ]
    left = budget
    for rank, share, cost in special:
        if cost and (weights := roster(rank, number)):
            left -= budget * share
            count = min(int(budget * share / cost + rng.roll()), MOST_SPECIALS)
            copies = int(world_stat("elite_copies")) if rank == "elite" else 1
            for index in range(count):
                place = int((index + rng.roll()) / count * wave.arrivals * spawns.specials_by)
                pattern: Pattern = "pack" if wave.floor else "random"
                plan[place].append(formations.group(rng.weighted(weights), copies, pattern, rng))
    if wave.boss and (boss := _boss(wave.boss, number)):
        entrance = SpawnGroup(boss, np.array([spawns.point_x]), np.zeros(1), pattern="point")
        plan[_arrival_index(wave, wave.boss_at)].append(entrance)
    if mode().spawning != "continuous":
        _add_normals(plan, number, left, rng)
    _add_scripted(plan, number, rng)
    for one in feature.active():
        plan = one.place_arrivals(plan, number)
    return plan


def normal_groups(
    number: int, weights: dict[str, float], budget: float, rng: Rng, debut: list[str]
) -> list[SpawnGroup]:
    """Returns groups worth about this much, from the wave's `mix_of`. The monsters in `debut` come
    first, and leave it."""
    content, wave = resource(Content), wave_at(number)
    rules = content.rules.waves
    variants = {name: variant.weight for name, variant in content.variant.items()}
    groups = []
    while budget > 0 and weights:
        name = debut.pop() if debut else rng.weighted(weights)
        cost = content.monster[name].cost
        count = max(1, round(min(budget, wave.group_size or rules.group_size) / cost))
        budget -= count * cost
        varies = variants and rng.roll() < rules.variant_chance + world_stat("variant_chance")
        variant = rng.weighted(variants) if varies else None
        copies = content.variant[variant].copies if variant else 1
        groups.append(formations.group(name, count * copies, rng.pick(wave.patterns), rng, variant))
    return groups


def roster(rank: Rank, number: int) -> dict[str, float]:
    """Returns the monsters of a rank that may come in this wave, with their weights."""
    for one in feature.active():
        if own := one.own_roster(rank):
            return own
    content, config = resource(Content), resource(RunConfig)
    spawns = {
        name: spawn
        for name, spawn in content.spawns_on(act_progress.stage_id()).items()
        if content.monster[name].rank == rank and f"monster.{name}" not in config.locked
    }
    rivals: dict[str, list[str]] = {}
    for name, spawn in spawns.items():
        if spawn.one_of and not past_authored(number):
            rivals.setdefault(spawn.one_of, []).append(name)
    rng = resource(RngStreams).stream("roster")
    chosen = {word: rng.pick(names) for word, names in rivals.items()}
    local = act_progress.in_stage(number)
    return {
        name: spawn.weight
        for name, spawn in spawns.items()
        if spawn.from_wave <= local <= (spawn.to_wave or local)
        and chosen.get(spawn.one_of or "", name) == name
    }


def mix_of(number: int) -> dict[str, float]:
    wave = wave_at(number)
    own = admission.admitted(wave.mix)
    # A wave whose whole mix is barred from this stage would otherwise be empty.
    only_mix = wave.only_mix and (own or not wave.mix)
    mix = ({} if only_mix else roster("normal", number)) | own
    for one in feature.active():
        mix |= admission.admitted(one.monster_mix(number))
    return mix


def _add_normals(plan: list[list[SpawnGroup]], number: int, budget: float, rng: Rng) -> None:
    content, wave = resource(Content), wave_at(number)
    sizes = [1.0] * wave.arrivals
    for point in wave.surges:
        sizes[_arrival_index(wave, point)] = content.rules.waves.surge_size
    local, mix = act_progress.in_stage(number), mix_of(number)
    debut = [
        name for name in mix if (spawn := content.monster[name].spawn) and spawn.from_wave == local
    ]
    share, owed = budget / math.fsum(sizes), 0.0
    for groups, size in zip(plan, sizes, strict=True):
        owed += share * size
        for group in normal_groups(number, mix, owed, rng, debut):
            copies = content.variant[group.variant].copies if group.variant else 1
            owed -= content.monster[group.monster].cost * len(group.x) / copies
            groups.append(group._replace(surge=size > 1))


def _add_scripted(plan: list[list[SpawnGroup]], number: int, rng: Rng) -> None:
    """A monster that is barred from the stage gives way to one of its rank, at the same cost."""
    wave, kinds = wave_at(number), resource(Content).monster
    for scripted in wave.groups:
        name, wanted = scripted.monster, scripted.count * world_stat("monster_count")
        if not admission.is_admitted(name):
            if not (others := roster(kinds[name].rank, number)):
                continue
            name = rng.weighted(others)
            wanted *= kinds[scripted.monster].cost / kinds[name].cost
        count = max(1, min(round(wanted), MOST_BUDGET))
        group = formations.group(name, count, scripted.pattern, rng)
        plan[_arrival_index(wave, scripted.at)].append(group._replace(surge=scripted.surge))


def _boss(rank: Rank, number: int) -> str | None:
    """The seed shuffles the bosses, and they take turns."""
    earlier: list[Rank | None] = [wave_at(one).boss for one in range(max(1, number - 200), number)]
    for one in feature.active():
        if own := one.own_boss(len(earlier) - earlier.count(None)):
            return own
    names = list(roster(rank, number))
    order = resource(RngStreams).stream(rank).sample(names, len(names))
    return order[earlier.count(rank) % len(order)] if order else None


def _arrival_index(wave: WaveDef, share: float) -> int:
    return min(int(share * wave.arrivals), wave.arrivals - 1)
