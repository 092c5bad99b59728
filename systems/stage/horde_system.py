"""Keeps each wave's floor filled, with packs and columns that walk in from the dark."""

import numpy as np

from components.ecs.rng import Rng, RngStreams
from components.ecs.tables import Monsters
from components.ecs.world import query, resource
from components.events import SurgeChanged, emit
from components.monsters import Boss
from components.stage import IN_SURGE, Horde
from components.units import TICKS_PER_SECOND, ticks
from components.waves import WaveState
from data.content import Content
from data.schema.stage import StageDef
from data.schema.waves import Pattern, WaveDef
from systems import feature
from systems.monsters import spawning
from systems.stage import horde as horde_rules
from systems.stats.stat_values import world_stat
from systems.system import System
from systems.waves import admission, formations, wave_plan

PULSE_SHARE = 0.35
"""Packs come in this first share of each pulse, one to a run of the system."""


class HordeSystem(System):
    period, offset = 3, 2

    def run(self, tick: int) -> None:
        horde, waves, rules = resource(Horde), resource(WaveState), resource(StageDef).horde
        if not (wave := waves.wave):
            return
        seconds = self.period / TICKS_PER_SECOND
        _owe_loot(horde, wave, seconds)
        if horde.surge and not waves.pending_spawns:
            _check_surge(horde, tick)
        growth = 1 + rules.floor_growth * horde_rules.waves_past_authored()
        growth *= world_stat("monster_count")
        rate = wave.floor_rate * growth
        if tick >= horde.paused_until:
            horde.credit = min(
                horde.credit + rate * seconds, rate * rules.pulse + rules.smallest_pack
            )
            if (tick - waves.started) % ticks(rules.pulse) < ticks(rules.pulse) * PULSE_SHARE:
                _send_pack(horde, wave, wave.floor * growth, tick)


def _owe_loot(horde: Horde, wave: WaveDef, seconds: float) -> None:
    share = min(horde.unpaid, seconds / resource(Content).rules.waves.seconds)
    horde_rules.owe(horde, wave, share)


def _check_surge(horde: Horde, tick: int) -> None:
    rules = resource(StageDef).horde
    if np.count_nonzero(IN_SURGE.values) <= horde.surge * rules.broken:
        IN_SURGE.values[:], horde.surge = 0, 0
        horde.paused_until = tick + ticks(rules.pause)
        emit(SurgeChanged("broke"))


def _send_pack(horde: Horde, wave: WaveDef, floor: float, tick: int) -> None:
    monsters, rules = resource(Monsters), resource(StageDef).horde
    floor = min(
        floor * (rules.boss_floor if query(Boss) else 1),
        resource(Content).rules.waves.most_monsters,
    )
    largest = min(rules.pack_size, max(2 * rules.smallest_pack, floor / 5))
    counted = monsters.count - sum(one.beyond_floor() for one in feature.active())
    count = int(min(horde.credit, floor - counted, largest))
    if count < rules.smallest_pack:
        return
    rng = resource(RngStreams).stream("horde", tick)
    if name := _pick_kind(wave, count, rng):
        horde.credit -= count
        pattern: Pattern = "column" if rng.roll() < rules.column_share else "pack"
        group = formations.group(name, count, pattern, rng)
        spawning.spawn_group(group._replace(pattern=None))


def _pick_kind(wave: WaveDef, count: int, rng: Rng) -> str | None:
    monsters, rules, kinds = resource(Monsters), resource(StageDef).horde, resource(Content).monster
    chaff_after = int(np.count_nonzero(monsters.chaff)) + count
    room = chaff_after <= (monsters.count + count) * rules.chaff_share
    if (chaff := admission.admitted(rules.chaff)) and room and rng.roll() < rules.chaff_share:
        return rng.weighted(chaff)
    # The share of a monster that is barred from this stage goes to those that are not.
    if wave.floor_mix and admission.is_admitted(wanted := rng.weighted(wave.floor_mix)):
        return wanted
    mix = {
        name: weight
        for name, weight in wave_plan.mix_of(resource(WaveState).number).items()
        if not (kinds[name].skills or kinds[name].on_death)
    }
    return rng.weighted(mix) if mix else None
