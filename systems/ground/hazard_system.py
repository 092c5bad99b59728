"""Announces hazards, turns them on and off, and has them hit whoever stands in them."""

from components.ecs.tables import Allies, Monsters
from components.ecs.world import query, resource
from components.events import HazardChanged, emit
from components.ground import Hazard, HazardState
from components.units import ticks
from components.waves import WaveState
from data.schema.ground import HazardDef
from data.schema.stage import StageDef
from systems.ground import harm, hazards
from systems.system import System
from systems.waves import wave_progress


class HazardSystem(System):
    period, offset = 3, 1

    def run(self, tick: int) -> None:
        for _, hazard in query(Hazard):
            kind = resource(StageDef).hazards[hazard.id]
            if (state := _due_state(kind, tick)) != hazard.state:
                hazard.state, hazard.since, hazard.next_hit = state, tick, tick
                emit(HazardChanged(hazard.id, state))
            if state == "on" and kind.hits and tick >= hazard.next_hit:
                hazard.next_hit += ticks(kind.interval)
                allies, monsters = (
                    hazards.rows_in(hazard, kind, table)
                    for table in (resource(Allies), resource(Monsters))
                )
                harm.deal(kind, allies, monsters, over_time=True)


def _due_state(kind: HazardDef, tick: int) -> HazardState:
    """It follows from the wave and its clock alone, so a checkpoint need not hold it."""
    waves, number, warning = resource(WaveState), wave_progress.reached(), ticks(kind.warning)
    elapsed = tick - waves.started
    if not _comes_in(kind, number):
        return "off"
    if not (rhythm := kind.rhythm):
        is_new = number > 1 and not _comes_in(kind, number - 1)
        return "warned" if is_new and elapsed < warning else "on"
    if (elapsed := elapsed - ticks(rhythm.delay)) < 0:
        return "off"
    elapsed %= ticks(rhythm.every)
    return (
        "warned"
        if elapsed < warning
        else "on"
        if elapsed < warning + ticks(rhythm.lasts)
        else "off"
    )


def _comes_in(kind: HazardDef, number: int) -> bool:
    in_turn = (number - kind.from_wave) % kind.every_waves == 0
    return in_turn and kind.from_wave <= number <= (kind.to_wave or number)
