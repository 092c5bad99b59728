"""Starts each wave, sends its arrivals, and ends it."""

from collections import deque

from components.choices import PendingChoices, PushOnChoice
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.tables import Monsters, Pickups
from components.ecs.world import optional_resource, resource
from components.events import BuildPhaseStarted, WaveEnded, WaveStarted, emit
from components.run import RunStats
from components.siege import Siege
from components.units import ticks
from components.waves import WaveState
from data.content import Content
from data.schema.waves import WaveDef
from systems import checkpoints
from systems.combat import hero_health, triggers
from systems.loot import economy
from systems.siege import siege_rewards
from systems.stats.stat_values import stat
from systems.system import System
from systems.waves import wave_plan, wave_progress


class WaveSystem(System):
    def run(self, tick: int) -> None:
        night = resource(WaveState)
        if night.outcome:
            return
        if (seconds := resource(RunConfig).seconds) and tick >= ticks(seconds):
            wave_progress.end_run()
        elif night.wave is None:
            if tick < night.next_wave_at:
                return
            if (siege := optional_resource(Siege)) and siege.phase == "fight":
                _pause(night, siege)
            else:
                _start(night, tick)
        elif night.arrivals:
            _send(night, night.wave, tick)
        elif _over(night, tick):
            _end(night, night.wave, tick)


def _pause(night: WaveState, siege: Siege) -> None:
    siege.phase = "plan"
    resource(RngStreams).reseed(night.number + 1)
    checkpoints.take(night.number + 1)
    emit(BuildPhaseStarted(night.number + 1))


def _start(night: WaveState, tick: int) -> None:
    night.number += 1
    night.wave = wave = wave_plan.wave_at(night.number)
    night.arrivals = deque(wave_plan.arrivals(night.number))
    night.started = night.next_arrival_at = tick
    resource(RngStreams).reseed(night.number)
    night.earned_before = resource(RunStats).gold_earned, resource(RunStats).xp_earned
    if siege := optional_resource(Siege):
        siege.phase = "fight"
    checkpoints.take(night.number)
    triggers.queue_event("wave_start")
    emit(WaveStarted(night.number, wave.elite, wave.boss is not None))


def _send(night: WaveState, wave: WaveDef, tick: int) -> None:
    rules, alive = resource(Content).rules.waves, resource(Monsters).count
    idle = alive <= rules.nearly_empty and not night.pending_spawns
    if tick >= night.next_arrival_at or (idle and wave_plan.mode().spawning != "continuous"):
        wave_progress.announce_spawn(night.arrivals.popleft(), tick)
        night.next_arrival_at = tick + ticks(wave.interval)


def _over(night: WaveState, tick: int) -> bool:
    late = tick >= night.started + ticks(resource(Content).rules.waves.seconds)
    mode = wave_plan.mode()
    if mode.siege:
        return not (night.pending_spawns or resource(Monsters).count)
    if mode.spawning == "continuous":
        return late
    if wave_progress.boss_awaited() or (night.pending_spawns and not late):
        return False
    last_boss_fell = night.number == mode.clear_wave and night.wave and night.wave.boss
    return late or bool(last_boss_fell) or not resource(Monsters).count


def _end(night: WaveState, wave: WaveDef, tick: int) -> None:
    rules, mode = resource(Content).rules.waves, wave_plan.mode()
    rest = mode.spawning != "continuous" and night.number % rules.rest_every == 0
    night.wave, night.next_wave_at = None, tick + ticks(rules.rest_seconds * rest)
    economy.earn(wave.reward)
    triggers.queue_event("wave_end")
    emit(WaveEnded(night.number, wave.reward, rest))
    if resource(RunConfig).spots:
        _offer_spots(night, rest, tick)
    if wave.elite:
        resource(PendingChoices).drafts.append(rules.elite_draft)
    if rest or mode.siege:
        resource(Pickups).pulled[:] = 1
    if mode.siege:
        _hold_out(night, wave, tick)
    if night.number == mode.clear_wave:
        # A hero who falls with the last boss has still won.
        night.cleared_at = tick
        hero_health.restore()
        if mode.push_on:
            resource(PendingChoices).waiting.appendleft(PushOnChoice())
        else:
            wave_progress.end_run()


def _hold_out(night: WaveState, wave: WaveDef, tick: int) -> None:
    rules = resource(Content).rules
    night.next_wave_at = max(night.next_wave_at, tick + ticks(rules.siege.gather))
    hero_health.heal(rules.siege.rest_heal * stat("max_health"))
    siege_rewards.earn(wave.scrap)
    siege_rewards.drop(rules.gear.wave_drop, *hero_health.place())


def _offer_spots(night: WaveState, rest: bool, tick: int) -> None:
    tally, (gold, xp) = resource(RunStats), night.earned_before
    night.haul = tally.gold_earned - gold, max(0.0, tally.xp_earned - xp)
    night.spots = {"rest": night.next_wave_at} if rest else {}
    night.spots["wave"] = tick + ticks(resource(Content).rules.loot.spot_offer)
