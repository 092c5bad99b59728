"""Watches a run's events, and samples its field twice a second."""

from collections import Counter, deque

import numpy as np

from components import events
from components.units import HALF_WIDTH, TICKS_PER_SECOND, ticks
from data.schema.fields import RANKS
from game import Run
from tools.balance.night_targets import TARGETS
from tools.balance.trials.night_log import Attacker, BossFight, Loss, NightLog, NightWave

SAMPLE_EVERY = TICKS_PER_SECOND // 2
_BOSS = RANKS.index("boss")
_ATTACKERS: dict[str, Attacker] = {"elite": "elite", "boss": "boss", "elite_boss": "boss"}


class NightRecorder:
    def __init__(self, run: Run) -> None:
        self._run, self._view = run, run.view
        self._wave = NightWave(wave=run.config.start.wave)
        self._log = NightLog(result=run.result(), waves=[self._wave])
        self._newest_monster = 0
        self._fights: dict[int, BossFight] = {}
        self._recent = deque[tuple[int, int]](maxlen=ticks(TARGETS.halved_within) // SAMPLE_EVERY)
        """The lit crowd and the kills so far, at each of the last few samples."""
        self._healthy_at = self._wave_began = 0.0
        self._hurt_by: dict[str, float] = {}
        self._dry_at: float | None = None

    def watch(self, happened: list[events.Event]) -> None:
        """Call it after every tick."""
        now = self._run.tick / TICKS_PER_SECOND
        for event in happened:
            self._note(event, now)
        if self._view.health.share >= TARGETS.healthy_from:
            self._healthy_at, self._hurt_by = now, {}
        for entity, fight in self._fights.items():
            if not fight.won:
                fight.seconds = now - fight.began
                fight.won = self._view.monsters.live_row(entity) is None
        if not self._wave.finished:
            self._wave.seconds = now - self._wave_began
        if self._view.status.cleared_at == self._run.tick:
            self._log.at_clear = self._run.result()
        if self._run.tick % SAMPLE_EVERY == 0:
            self._sample()

    def finish(self) -> NightLog:
        log = self._log
        log.result, log.fights = self._run.result(), list(self._fights.values())
        if self._view.health.share <= 0:
            log.loss = Loss(
                wave=self._wave.wave,
                seconds=self._run.tick / TICKS_PER_SECOND - self._healthy_at,
                sources=dict(Counter(self._hurt_by).most_common()),
            )
        return log

    def _note(self, event: events.Event, now: float) -> None:
        wave = self._wave
        match event:
            case events.MonstersSpawned():
                self._note_arrivals(now)
            case events.HeroHurt():
                self._note_hit(event)
            case events.WaveStarted():
                self._wave_began = now
                if event.number != wave.wave:
                    self._wave = NightWave(wave=event.number, level=wave.level)
                    self._log.waves.append(self._wave)
            case events.WaveEnded():
                wave.finished, wave.seconds = True, now - self._wave_began
            case events.FlaskChanged(what="poured"):
                wave.poured += 1
            case events.FlaskChanged(what="fell"):
                wave.prizes += 1
                self._note_rescue(now)
            case events.LandmarkAppeared():
                wave.prizes += any(m.prize and m.x == event.x for m in self._view.landmarks())
            case events.FlareStarted():
                wave.flares += 1
            case events.BlackoutChanged(began=True):
                wave.blackouts, self._dry_at = wave.blackouts + 1, now
            case events.BlackoutChanged():
                self._note_rescue(now)

    def _note_arrivals(self, now: float) -> None:
        """Monsters' entity ids only rise, so those above the last one seen are new."""
        monsters = self._view.monsters
        new = monsters.entity > self._newest_monster
        self._newest_monster = int(monsters.entity.max(initial=self._newest_monster))
        self._wave.threat += float(monsters.max_health[new & (monsters.rank < _BOSS)].sum())
        if self._log.first_elite is None and self._view.elites():
            self._log.first_elite = now
        for entity, boss in self._view.bosses():
            self._fights.setdefault(entity, BossFight(boss=boss.id, began=now))

    def _note_hit(self, hit: events.HeroHurt) -> None:
        self._wave.taken += hit.damage / self._view.health.maximum
        self._hurt_by[hit.source] = self._hurt_by.get(hit.source, 0.0) + hit.damage
        kind, _, name = hit.source.partition(".")
        if kind == "monster" and not self._log.at_clear:
            attacker = _ATTACKERS.get(self._run.content.monster[name].rank, "ordinary")
            hardest = self._log.hardest
            hardest[attacker] = max(hardest.get(attacker, (0.0, "")), (hit.damage, hit.source))

    def _note_rescue(self, now: float) -> None:
        if self._dry_at is not None:
            self._log.rescue_waits.append(now - self._dry_at)
            self._dry_at = None

    def _sample(self) -> None:
        view, wave, monsters = self._view, self._wave, self._view.monsters
        seen = monsters.x <= HALF_WIDTH
        lit, kills = int(np.count_nonzero(seen & (monsters.unlit == 0))), view.run_stats.kills
        wave.on_screen.append(int(np.count_nonzero(seen)))
        wave.lit.append(lit)
        wave.chaff.append(int(np.count_nonzero(monsters.chaff[seen])))
        wave.x.append(round(view.position.x))
        wave.in_dark.append(not view.in_light())
        wave.health.append(round(view.health.share, 2))
        wave.oil += [round(view.light.oil, 2)] if view.light else []
        wave.level = view.progression.level
        # A failing light also shrinks the lit crowd, so as many must have been killed.
        wave.halved |= any(
            crowd >= TARGETS.nearly_empty_below and lit <= crowd / 2 <= kills - kills_then
            for crowd, kills_then in self._recent
        )
        self._recent.append((lit, kills))
