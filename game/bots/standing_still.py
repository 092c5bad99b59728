"""Keeps any bot's hero where they start."""

from components.choices import Answer
from components.config import Input
from game.bots.bot import Bot
from game.run import Run


class StandingStillBot:
    """Never walks or dashes. Its ultimate and its choices are the bot's."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def act(self, run: Run) -> Input:
        return self._bot.act(run)._replace(move_x=0, move_y=0, dash=False)

    def choose(self, run: Run) -> Answer:
        return self._bot.choose(run)
