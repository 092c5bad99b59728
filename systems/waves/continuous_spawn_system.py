"""Sends the endless stream of `continuous` and `hybrid` modes."""

from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.units import TICKS_PER_SECOND, ticks
from components.waves import WaveState
from data.schema.waves import SpawnStreamDef
from systems.maths import compound
from systems.stats.stat_values import world_stat
from systems.system import System
from systems.waves import wave_plan, wave_progress


class ContinuousSpawnSystem(System):
    period, offset = 6, 5

    def run(self, tick: int) -> None:
        waves, mode = resource(WaveState), wave_plan.mode()
        if mode.spawning == "waves" or waves.wave is None or tick < waves.next_stream_at:
            return
        if waves.ends_on == "empty" and not waves.arrivals:
            return
        stream = mode.stream
        minutes = waves.number - 1 + min(1, (tick - waves.started) / TICKS_PER_SECOND / 60)
        most = cap(stream, minutes)
        # A stage's horde keeps the floor filled, which would leave the stream no room.
        floor = waves.wave.floor if resource(RunConfig).stage else 0
        coming = sum(len(pending.group.x) for pending in waves.pending_spawns)
        if resource(Monsters).count + coming >= most + floor:
            return
        waves.streamed += 1
        waves.next_stream_at = tick + ticks(interval(stream, minutes))
        budget = most * stream.group_share * world_stat("monster_count")
        rng = resource(RngStreams).stream("stream", waves.streamed)
        groups = wave_plan.normal_groups(
            waves.number, wave_plan.mix_of(waves.number), budget, rng, []
        )
        wave_progress.announce_spawn(groups, tick)


def interval(stream: SpawnStreamDef, minutes: float) -> float:
    return max(stream.least_interval, stream.interval * (1 - stream.quickens * minutes))


def cap(stream: SpawnStreamDef, minutes: float) -> float:
    whole = int(minutes)
    grown = compound(stream.cap_growth, whole) * (1 + (stream.cap_growth - 1) * (minutes - whole))
    return min(stream.first_cap * grown, stream.last_cap)
