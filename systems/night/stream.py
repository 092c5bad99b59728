"""The endless stream of `continuous` and `hybrid` modes."""

from components.dice import Dice
from components.run import Night
from components.store.crowd import Monsters
from components.world import TICKS_PER_SECOND, only, ticks
from data.schema.night import Stream
from systems.rules.maths import compound
from systems.rules.night import plans, waves
from systems.rules.stats import stat
from systems.system import System


class StreamSystem(System):
    period, offset = 6, 5

    def run(self, tick: int) -> None:
        night, mode = only(Night), plans.mode()
        if mode.spawning == "waves" or night.wave is None or tick < night.next_stream_at:
            return
        if mode.siege and not night.arrivals:
            return  # A Siege's wave ends only when the field is empty.
        stream = mode.stream
        minutes = night.number - 1 + min(1, (tick - night.started) / TICKS_PER_SECOND / 60)
        most = cap(stream, minutes)
        if only(Monsters).count + sum(len(warned.group.x) for warned in night.warned) >= most:
            return
        night.streamed += 1
        night.next_stream_at = tick + ticks(interval(stream, minutes))
        budget = most * stream.group_share * stat("monster_count")
        dice = only(Dice).stream("stream", night.streamed)
        waves.warn(plans.normals(night.number, budget, dice, []), tick)


def interval(stream: Stream, minutes: float) -> float:
    return max(stream.least_interval, stream.interval * (1 - stream.quickens * minutes))


def cap(stream: Stream, minutes: float) -> float:
    whole = int(minutes)
    grown = compound(stream.cap_growth, whole) * (1 + (stream.cap_growth - 1) * (minutes - whole))
    return min(stream.first_cap * grown, stream.last_cap)
