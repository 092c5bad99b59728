"""Makes newly spawned monsters the stage's: their health, their formation and their loot."""

import math

import numpy as np

from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import SurgeChanged, emit
from components.stage import AUTHORED_IN, DRINKS, IN_SURGE, MARCH_TO, MARCHING, PACE, Horde
from components.waves import SpawnGroup, WaveState
from data.content import Content
from data.schema.stage import StageDef
from data.schema.waves import WaveDef
from systems.stage import lighting
from systems.waves import wave_plan, wave_progress


def waves_past_authored() -> int:
    return wave_plan.past_authored(resource(WaveState).number)


def wave_xp(wave: WaveDef) -> float:
    return wave.budget * resource(StageDef).horde.xp_per_budget if wave.xp is None else wave.xp


def owe(horde: Horde, wave: WaveDef, share: float) -> None:
    """Has the next monsters carry this share of the wave's XP and gold."""
    horde.unpaid -= share
    horde.xp_owed += wave_xp(wave) * share
    horde.gold_owed += wave.gold * share


def call_gold() -> int:
    """Returns what calling the next wave would pay now."""
    return round(wave_progress.seconds_left() * resource(StageDef).horde.call_gold)


def carried_loot() -> tuple[float, float]:
    """Returns the XP and gold that living monsters carry. A checkpoint saves them as owed."""
    monsters, coin = resource(Monsters), resource(Content).rules.loot.ranks["normal"].gold
    rows = (monsters.rank == 0) & (monsters.dead == 0)
    coins = int(np.count_nonzero(monsters.coin_chance[rows]))
    return math.fsum(monsters.xp[rows].tolist()), coins * coin


def on_spawn(group: SpawnGroup, rows: slice) -> None:
    monsters, stage = resource(Monsters), resource(StageDef)
    kind = resource(Content).monster[group.monster]
    if not kind.chaff:
        monsters.scale_health(rows, stage.health.get(kind.rank, 1.0))
    monsters.attack[rows] *= stage.attack.get(kind.rank, 1.0)
    if not kind.is_boss:
        monsters.unlit[rows] = ~lighting.on_lit_ground(monsters.x[rows], monsters.y[rows])
    DRINKS.values[rows] = kind.drinks
    PACE.values[rows] = 1.0
    if group.pattern and (march := stage.horde.marches.get(group.pattern)):
        MARCHING.values[rows], MARCH_TO.values[rows], PACE.values[rows] = 1, march.to, march.pace
    if kind.rank == "normal":
        _give_loot(group, rows)
    if group.pattern and not monsters.summoner[rows.start]:
        _count_as_authored(group, rows)
    if kind.is_boss:
        _part_crowd(monsters.y.item(rows.start))


def _give_loot(group: SpawnGroup, rows: slice) -> None:
    """A few carry what the wave owes by now, so that loot follows its budget and not its count."""
    monsters, horde, content = resource(Monsters), resource(Horde), resource(Content)
    monsters.xp[rows] = monsters.coin_chance[rows] = 0
    # A checkpoint's monsters come one by one before the wave, and the first would take it all.
    if monsters.summoner[rows.start] or not (wave := resource(WaveState).wave):
        return
    count = len(group.x)
    variant = content.variant[group.variant] if group.variant else None
    orb = max(1.0, wave_xp(wave) / resource(StageDef).horde.orbs)
    if carriers := min(int(horde.xp_owed / orb), count):
        worth = horde.xp_owed / carriers * (max(1.0, variant.xp) if variant else 1)
        monsters.xp[rows][:carriers], horde.xp_owed = worth, 0.0
    coin = max(1.0, content.rules.loot.ranks["normal"].gold)
    if coins := min(int(horde.gold_owed / coin), count):
        monsters.coin_chance[rows][-coins:] = 1
        horde.gold_owed -= coins * coin


def _count_as_authored(group: SpawnGroup, rows: slice) -> None:
    horde = resource(Horde)
    AUTHORED_IN.values[rows] = resource(WaveState).number
    horde.authored += len(group.x)
    if group.surge:
        if not horde.surge:
            emit(SurgeChanged("came"))
        IN_SURGE.values[rows] = 1
        horde.surge += len(group.x)


def _part_crowd(boss_y: float) -> None:
    monsters = resource(Monsters)
    normal = monsters.rank == 0
    monsters.vy[normal] = np.copysign(resource(StageDef).horde.parting, monsters.y[normal] - boss_y)
