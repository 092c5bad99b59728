"""Makes any bot go on after a clear."""

from components.choices import Answer, PushOnChoice
from components.config import Input
from game.bots.bot import Bot
from game.run import Run


class PushingOnBot:
    """Never banks a win, and leaves all else to the bot."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def act(self, run: Run) -> Input:
        return self._bot.act(run)

    def choose(self, run: Run) -> Answer:
        return Answer("accept") if isinstance(run.choice, PushOnChoice) else self._bot.choose(run)
