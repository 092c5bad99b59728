"""Makes any bot go on after a clear."""

from components.choices import Answer, PushOnChoice
from components.config import Input
from game.bots.bot import Bot
from game.run import Run


class PushingOnBot:
    """Takes the first road each time, until it has seen the ending. All else is the bot's."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def act(self, run: Run) -> Input:
        return self._bot.act(run)

    def choose(self, run: Run) -> Answer:
        if not isinstance(choice := run.choice, PushOnChoice):
            return self._bot.choose(run)
        return Answer("leave" if choice.ending else "accept")
