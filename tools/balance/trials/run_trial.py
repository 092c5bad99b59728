"""A whole run by a bot, with its pace and its picks recorded."""

from components.choices import DraftChoice
from components.config import Input
from components.units import TICKS_PER_SECOND
from game import BOTS, Answer, Bot, Content, Result, Run, RunConfig, play
from game.bots import PushingOnBot, StandingStillBot
from game.pace import Pace, PaceRecorder
from tools.balance.work.job import Job


class MeasuredRun(Pace):
    """A run, by a bot or by a person."""

    result: Result
    picked: list[str] = []


class RunTrial(Job[MeasuredRun]):
    kind = "WholeRun"

    config: RunConfig
    bot: str
    seconds: float
    push_on: bool = False
    still: bool = False
    only_tower: str = ""
    """The config has every other one locked."""

    def perform(self, content: Content) -> MeasuredRun:
        pace = Pace()
        with Run(content, self.config) as run:
            keeper = PaceRecorder(run, pace)
            recording_bot = _RecordingBot(self.make_bot(content), keeper)
            result = play(run, [recording_bot, *self.friends_bots()], self.seconds)
            keeper.sample()
        return MeasuredRun(result=result, picked=recording_bot.picked, **dict(pace))

    def make_bot(self, content: Content) -> Bot:
        bot = BOTS[self.bot](self.config.seed)
        bot = StandingStillBot(bot) if self.still else bot
        return PushingOnBot(bot) if self.push_on else bot

    def friends_bots(self) -> list[Bot]:
        """Returns the bots of the other seats, seeded as `sim` seeds them."""
        seats = range(1, len(self.config.heroes))
        return [BOTS[self.bot](self.config.seed + seat) for seat in seats]

    def parse_result(self, text: str) -> MeasuredRun:
        return MeasuredRun.model_validate_json(text)


class _RecordingBot:
    """Wraps a bot, and records the run's pace and the cards that it picks."""

    def __init__(self, bot: Bot, keeper: PaceRecorder) -> None:
        self._bot, self._keeper = bot, keeper
        self.picked: list[str] = []

    def act(self, run: Run) -> Input:
        if run.tick % TICKS_PER_SECOND == 0:
            self._keeper.sample()
        return self._bot.act(run)

    def choose(self, run: Run) -> Answer:
        answer = self._bot.choose(run)
        if answer.verb == "pick" and isinstance(run.choice, DraftChoice):
            self.picked.append(run.choice.cards[answer.slot].key)
        return answer
