"""How a run went over time, as the balance lab compares it."""

from pydantic import BaseModel, ConfigDict

from components.units import TICKS_PER_SECOND
from game.run import Run


class WaveLog(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    wave: int
    seconds: float = 0
    fighting: float = 0
    """The seconds in which the hero dealt damage."""
    dealt: float = 0
    arrived: float = 0
    """The monster health that came onto the field."""
    taken: float = 0
    """As a share of the hero's maximum health."""
    peak: int = 0


class Pace(BaseModel):
    levels: list[float] = []
    """The seconds of play at each level-up."""
    waves: list[WaveLog] = []


class PaceRecorder:
    """Adds to a `Pace`, from where the run stands now. Call `sample` each second and at the end."""

    def __init__(self, run: Run, pace: Pace) -> None:
        self._run, self._pace = run, pace
        self._level, self._last_totals = run.view.progression.level, self._totals()

    def sample(self) -> None:
        view, waves, totals = self._run.view, self._pace.waves, self._totals()
        seconds, dealt, health_gained, taken = (
            a - b for a, b in zip(totals, self._last_totals, strict=True)
        )
        self._pace.levels += [totals[0]] * (view.progression.level - self._level)
        self._level, self._last_totals = view.progression.level, totals
        number = max(view.waves.number, self._run.config.start.wave)
        if not waves or waves[-1].wave != number:
            waves.append(WaveLog(wave=number))
        log = waves[-1]
        log.seconds += seconds
        log.fighting += seconds * (dealt > 0)
        log.dealt += dealt
        log.arrived += dealt + health_gained
        log.taken += taken / view.health.maximum
        log.peak = max(log.peak, view.monsters.count)

    def _totals(self) -> tuple[float, float, float, float]:
        view = self._run.view
        return (
            self._run.tick / TICKS_PER_SECOND,
            sum(view.damage.dealt.values()),
            sum(view.monsters.health.clip(0).tolist()),
            sum(view.damage.taken.values()),
        )
