"""The trial of a build: a whole run by a bot that picks its cards whenever it can."""

from components.choices import DraftChoice
from components.config import Input
from data.schema.cards import BuildDef, SkillDef
from game import Answer, Bot, Content, Run
from tools.balance.trials.run_trial import RunTrial


class BuildTrial(RunTrial):
    kind = "Chase"

    def make_bot(self, content: Content) -> Bot:
        assert self.config.suggested
        return BuildChasingBot(super().make_bot(content), content.build[self.config.suggested])


class BuildChasingBot:
    """Takes each card of a build that it lacks, and leaves all else to the bot."""

    def __init__(self, bot: Bot, build: BuildDef) -> None:
        self._bot, self._build = bot, build

    def act(self, run: Run) -> Input:
        return self._bot.act(run)

    def choose(self, run: Run) -> Answer:
        if isinstance(run.choice, DraftChoice):
            hand = [dealt.key for dealt in run.choice.cards]
            cards = [run.content.cards[key] for key in hand]
            # Nobody passes over an evolution.
            if not any(isinstance(card, SkillDef) and card.evolves for card in cards):
                for key in self._build.cards:
                    if key in hand and key not in run.view.build.levels:
                        return Answer("pick", hand.index(key))
        return self._bot.choose(run)
