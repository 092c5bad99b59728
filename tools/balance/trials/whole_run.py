"""A bot plays a whole run, and is watched."""

from pydantic import BaseModel, ConfigDict

from components.choices import DraftChoice
from components.config import Input
from components.world import TICKS_PER_SECOND
from game import BOTS, Answer, Bot, Content, Result, Run, RunConfig, play
from tools.balance.work.job import Job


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


class Played(BaseModel):
    """A run, by a bot or by a person."""

    model_config = ConfigDict(allow_inf_nan=False)

    result: Result
    picked: list[str] = []
    levels: list[float] = []
    """The seconds of play at each level-up."""
    waves: list[WaveLog] = []


class WholeRun(Job[Played]):
    config: RunConfig
    bot: str
    seconds: float

    def perform(self, content: Content) -> Played:
        watcher = _Watcher(BOTS[self.bot](self.config.seed))
        with Run(content, self.config) as run:
            result = play(run, watcher, self.seconds)
            watcher.look(run)
        waves = list(watcher.waves.values())
        return Played(result=result, picked=watcher.picked, levels=watcher.levels, waves=waves)

    def read(self, text: str) -> Played:
        return Played.model_validate_json(text)


class _Watcher:
    """Stands between a bot and its run, and looks once a second."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._seen = (0.0, 0.0, 0.0, 0.0)
        self.picked: list[str] = []
        self.levels: list[float] = []
        self.waves: dict[int, WaveLog] = {}

    def act(self, run: Run) -> Input:
        if run.tick % TICKS_PER_SECOND == 0:
            self.look(run)
        return self._bot.act(run)

    def choose(self, run: Run) -> Answer:
        answer = self._bot.choose(run)
        if answer.verb == "pick" and isinstance(run.choice, DraftChoice):
            self.picked.append(run.choice.cards[answer.slot].key)
        return answer

    def look(self, run: Run) -> None:
        view, now = run.view, run.tick / TICKS_PER_SECOND
        self.levels += [now] * (view.purse.level - run.config.start.level - len(self.levels))
        seen = (
            now,
            sum(view.tally.damage_dealt.values()),
            sum(view.monsters.health.clip(0).tolist()),
            sum(view.tally.damage_taken.values()),
        )
        seconds, dealt, standing, taken = (a - b for a, b in zip(seen, self._seen, strict=True))
        self._seen = seen
        number = max(view.night.number, run.config.start.wave)
        log = self.waves.setdefault(number, WaveLog(wave=number))
        log.seconds += seconds
        log.fighting += seconds * (dealt > 0)
        log.dealt += dealt
        log.arrived += dealt + standing
        log.taken += taken / view.health.maximum
        log.peak = max(log.peak, view.monsters.count)
