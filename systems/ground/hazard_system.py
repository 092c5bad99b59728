"""Announces hazards, turns them on and off, and has them hit whoever stands in them."""

from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.events import HazardChanged, emit
from components.ground import Hazard, HazardState
from components.monsters import Boss
from components.units import ticks
from components.waves import WaveState
from data.schema.ground import BossCallDef, HazardDef
from systems.ground import hazards, site
from systems.system import System
from systems.waves import act_progress, wave_progress


class HazardSystem(System):
    period, offset = 3, 1

    def run(self, tick: int) -> None:
        for _, hazard in query(Hazard):
            kind = site.current().hazards[hazard.id]
            if kind.boss:
                hazard.called_at = (hazard.called_at or tick) if _is_called(kind.boss) else None
            if (state := _due_state(hazard, kind, tick)) != hazard.state:
                hazard.state, hazard.since, hazard.next_hit = state, tick, tick
                emit(HazardChanged(hazard.id, state))
            if state == "on" and kind.hits and tick >= hazard.next_hit:
                hazard.next_hit += ticks(kind.interval)
                allies, monsters = (
                    hazards.rows_in(hazard, kind, table)
                    for table in (resource(Allies), resource(Monsters))
                )
                hazards.hit(kind, allies, monsters)


def _is_called(call: BossCallDef) -> bool:
    return any(
        boss.id == call.monster and (not call.phases or boss.phase + 1 in call.phases)
        for _, boss in query(Boss)
    )


def _due_state(hazard: Hazard, kind: HazardDef, tick: int) -> HazardState:
    """It follows from the wave, its clock and its boss, so a checkpoint need not hold it."""
    waves, warning = resource(WaveState), ticks(kind.warning)
    number = act_progress.in_stage(wave_progress.reached())
    elapsed = tick - (hazard.called_at or waves.started)
    if not _comes_in(kind, number) or (kind.boss and hazard.called_at is None):
        return "off"
    if not (rhythm := kind.rhythm):
        is_new = kind.boss or (number > 1 and not _comes_in(kind, number - 1))
        return "warned" if is_new and elapsed < warning else "on"
    if (elapsed := elapsed - ticks(rhythm.delay)) < 0:
        return "off"
    elapsed %= ticks(rhythm.every)
    if elapsed < warning:
        return "warned"
    return "on" if elapsed < warning + ticks(rhythm.lasts) else "off"


def _comes_in(kind: HazardDef, number: int) -> bool:
    in_turn = (number - kind.from_wave) % kind.every_waves == 0
    return in_turn and kind.from_wave <= number <= (kind.to_wave or number)
