"""Starts each wave, sends its arrivals, and ends it."""

from collections import deque

from components.acts import Acts
from components.choices import PendingChoices, PushOnChoice
from components.config import RunConfig
from components.ecs.rng import RngStreams
from components.ecs.tables import Monsters
from components.ecs.world import resource
from components.events import EndingReached, WaveEnded, WaveStarted, emit
from components.run import RunStatus
from components.units import ticks
from components.waves import WaveState
from data.content import Content
from data.schema.waves import WaveDef
from systems import checkpoints, feature, outcome, party
from systems.combat import hero_health, triggers
from systems.loot import economy
from systems.system import System
from systems.waves import act_progress, wave_plan, wave_progress


class WaveSystem(System):
    def run(self, tick: int) -> None:
        waves = resource(WaveState)
        if resource(RunStatus).outcome:
            return
        if (seconds := resource(RunConfig).seconds) and tick >= ticks(seconds):
            outcome.end_run()
        elif waves.wave is None:
            if tick >= waves.next_wave_at and not any(f.delay_wave() for f in feature.active()):
                _start(waves, tick)
        elif waves.arrivals:
            _send_arrival(waves, waves.wave, tick)
        elif _is_over(waves, waves.wave, tick):
            _end(waves, waves.wave, tick)


def _start(waves: WaveState, tick: int) -> None:
    waves.number, waves.called = waves.number + 1, False
    waves.wave = wave = wave_plan.wave_at(waves.number)
    waves.arrivals = deque(wave_plan.arrivals(waves.number))
    waves.started = waves.next_arrival_at = tick
    resource(RngStreams).reseed(waves.number)
    for one in feature.active():
        one.on_wave_start(wave)
    checkpoints.take(waves.number)
    triggers.queue_for_party("wave_start")
    emit(WaveStarted(waves.number, wave.elite, wave.boss is not None))


def _send_arrival(waves: WaveState, wave: WaveDef, tick: int) -> None:
    rules, alive = resource(Content).rules.waves, resource(Monsters).count
    idle = alive <= rules.nearly_empty and not waves.pending_spawns
    if tick >= waves.next_arrival_at or (idle and wave_plan.mode().spawning != "continuous"):
        wave_progress.announce_spawn(waves.arrivals.popleft(), tick)
        waves.next_arrival_at = tick + ticks(wave.interval)


def _is_over(waves: WaveState, wave: WaveDef, tick: int) -> bool:
    if waves.ends_on == "empty":
        return not (waves.pending_spawns or resource(Monsters).count)
    mode = wave_plan.mode()
    late = waves.called or tick >= waves.started + ticks(resource(Content).rules.waves.seconds)
    if mode.spawning == "continuous":
        return late
    if wave_progress.boss_awaited() or (waves.pending_spawns and not late):
        return False
    last_boss_fell = waves.number == wave_progress.last_of_act() and wave.boss is not None
    return late or last_boss_fell or (waves.ends_on == "either" and not resource(Monsters).count)


def _end(waves: WaveState, wave: WaveDef, tick: int) -> None:
    rules, mode = resource(Content).rules.waves, wave_plan.mode()
    rest = mode.spawning != "continuous" and waves.number % rules.rest_every == 0
    waves.wave, waves.next_wave_at = None, tick + ticks(rules.rest_seconds * rest)
    economy.earn(wave.reward)
    triggers.queue_for_party("wave_end")
    emit(WaveEnded(waves.number, wave.reward, rest))
    for one in feature.active():
        one.on_wave_end(wave, rest)
    if waves.number == wave_progress.last_of_act():
        _win_act(mode.push_on, tick)


def _win_act(may_push_on: bool, tick: int) -> None:
    """A hero who falls with the last boss has still won."""
    status, act = resource(RunStatus), act_progress.current()
    roads = tuple(road for one in feature.active() for road in one.roads_on())
    if ending := bool(act and act.rules and not roads):
        resource(Acts).ended = True
        emit(EndingReached())
    if status.cleared_at is None:
        status.cleared_at = tick
    for hero in party.heroes():
        hero_health.restore(hero)
    if may_push_on:
        party.leader().get(PendingChoices).offers.appendleft(PushOnChoice(roads, ending))
    else:
        outcome.end_run()
