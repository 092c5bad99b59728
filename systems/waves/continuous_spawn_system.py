"""The endless stream of `continuous` and `hybrid` modes."""

from components.ecs.rng import RngStreams
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.units import TICKS_PER_SECOND, ticks
from components.waves import WaveState
from data.schema.waves import SpawnStreamDef
from systems.maths import compound
from systems.stats.stat_values import stat
from systems.system import System
from systems.waves import wave_plan, wave_progress


class ContinuousSpawnSystem(System):
    period, offset = 6, 5

    def run(self, tick: int) -> None:
        night, mode = resource(WaveState), wave_plan.mode()
        if mode.spawning == "waves" or night.wave is None or tick < night.next_stream_at:
            return
        if mode.siege and not night.arrivals:
            return  # A Siege's wave ends only when the field is empty.
        stream = mode.stream
        minutes = night.number - 1 + min(1, (tick - night.started) / TICKS_PER_SECOND / 60)
        most = cap(stream, minutes)
        if (
            resource(Monsters).count + sum(len(warned.group.x) for warned in night.pending_spawns)
            >= most
        ):
            return
        night.streamed += 1
        night.next_stream_at = tick + ticks(interval(stream, minutes))
        budget = most * stream.group_share * stat("monster_count")
        dice = resource(RngStreams).stream("stream", night.streamed)
        wave_progress.announce_spawn(wave_plan.normals(night.number, budget, dice, []), tick)


def interval(stream: SpawnStreamDef, minutes: float) -> float:
    return max(stream.least_interval, stream.interval * (1 - stream.quickens * minutes))


def cap(stream: SpawnStreamDef, minutes: float) -> float:
    whole = int(minutes)
    grown = compound(stream.cap_growth, whole) * (1 + (stream.cap_growth - 1) * (minutes - whole))
    return min(stream.first_cap * grown, stream.last_cap)
