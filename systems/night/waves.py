"""Starts each wave, sends its arrivals, and ends it."""

from collections import deque

from components.choices import Menus, PushOnChoice
from components.config import RunConfig
from components.dice import Dice
from components.events import Paused, WaveEnded, WaveStarted, tell
from components.run import Night, Tally
from components.siege import Siege
from components.store.crowd import Monsters, Pickups
from components.world import maybe, only, ticks
from data.content import Content
from data.schema.night import Wave
from systems.rules import purse, vitals
from systems.rules.combat import triggers
from systems.rules.night import checkpoints, plans, waves
from systems.rules.siege import spoils
from systems.rules.stats import stat
from systems.system import System


class WaveSystem(System):
    def run(self, tick: int) -> None:
        night = only(Night)
        if night.outcome:
            return
        if (seconds := only(RunConfig).seconds) and tick >= ticks(seconds):
            waves.end_run()
        elif night.wave is None:
            if tick < night.next_wave_at:
                return
            if (siege := maybe(Siege)) and siege.phase == "fight":
                _pause(night, siege)
            else:
                _start(night, tick)
        elif night.arrivals:
            _send(night, night.wave, tick)
        elif _over(night, tick):
            _end(night, night.wave, tick)


def _pause(night: Night, siege: Siege) -> None:
    siege.phase = "plan"
    only(Dice).reseed(night.number + 1)
    checkpoints.take(night.number + 1)
    tell(Paused(night.number + 1))


def _start(night: Night, tick: int) -> None:
    night.number += 1
    night.wave = wave = plans.wave_at(night.number)
    night.arrivals = deque(plans.arrivals(night.number))
    night.started = night.next_arrival_at = tick
    only(Dice).reseed(night.number)
    night.earned_before = only(Tally).gold_earned, only(Tally).xp_earned
    if siege := maybe(Siege):
        siege.phase = "fight"
    checkpoints.take(night.number)
    triggers.happen("wave_start")
    tell(WaveStarted(night.number, wave.elite, wave.boss is not None))


def _send(night: Night, wave: Wave, tick: int) -> None:
    rules, alive = only(Content).rules.waves, only(Monsters).count
    idle = alive <= rules.nearly_empty and not night.warned
    if tick >= night.next_arrival_at or (idle and plans.mode().spawning != "continuous"):
        waves.warn(night.arrivals.popleft(), tick)
        night.next_arrival_at = tick + ticks(wave.interval)


def _over(night: Night, tick: int) -> bool:
    late = tick >= night.started + ticks(only(Content).rules.waves.seconds)
    mode = plans.mode()
    if mode.siege:
        return not (night.warned or only(Monsters).count)
    if mode.spawning == "continuous":
        return late
    if waves.boss_awaited() or (night.warned and not late):
        return False
    last_boss_fell = night.number == mode.clear_wave and night.wave and night.wave.boss
    return late or bool(last_boss_fell) or not only(Monsters).count


def _end(night: Night, wave: Wave, tick: int) -> None:
    rules, mode = only(Content).rules.waves, plans.mode()
    rest = mode.spawning != "continuous" and night.number % rules.rest_every == 0
    night.wave, night.next_wave_at = None, tick + ticks(rules.rest_seconds * rest)
    purse.earn(wave.reward)
    triggers.happen("wave_end")
    tell(WaveEnded(night.number, wave.reward, rest))
    if only(RunConfig).spots:
        _offer_spots(night, rest, tick)
    if wave.elite:
        only(Menus).drafts.append(rules.elite_draft)
    if rest or mode.siege:
        only(Pickups).pulled[:] = 1
    if mode.siege:
        _hold_out(night, wave, tick)
    if night.number == mode.clear_wave:
        # A hero who falls with the last boss has still won.
        night.cleared_at = tick
        vitals.restore()
        if mode.push_on:
            only(Menus).waiting.appendleft(PushOnChoice())
        else:
            waves.end_run()


def _hold_out(night: Night, wave: Wave, tick: int) -> None:
    rules = only(Content).rules
    night.next_wave_at = max(night.next_wave_at, tick + ticks(rules.siege.gather))
    vitals.heal(rules.siege.rest_heal * stat("max_health"))
    spoils.earn(wave.scrap)
    spoils.drop(rules.gear.wave_drop, *vitals.place())


def _offer_spots(night: Night, rest: bool, tick: int) -> None:
    tally, (gold, xp) = only(Tally), night.earned_before
    night.haul = tally.gold_earned - gold, max(0.0, tally.xp_earned - xp)
    night.spots = {"rest": night.next_wave_at} if rest else {}
    night.spots["wave"] = tick + ticks(only(Content).rules.loot.spot_offer)
