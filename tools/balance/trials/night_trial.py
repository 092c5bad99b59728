"""A whole run by a bot, watched for its crowd, its light and its dangers."""

from functools import cached_property

from game import Content, Run, play
from tools.balance.trials.night_log import NightLog
from tools.balance.trials.night_recorder import NightRecorder
from tools.balance.trials.run_trial import RunTrial
from tools.balance.work.job import Job


class NightTrial(Job[NightLog]):
    kind = "Night"

    run: RunTrial

    def perform(self, content: Content) -> NightLog:
        with Run(content, self.run.config) as run:
            recorder = NightRecorder(run)
            bots = [self.run.make_bot(content), *self.run.friends_bots()]
            play(run, bots, self.run.seconds, recorder.watch)
            return recorder.finish()

    def parse_result(self, text: str) -> NightLog:
        return NightLog.model_validate_json(text)

    @cached_property
    def key(self) -> str:
        return f"{self.kind}-{self.run.key}"
