"""Makes the bots that play a run on the screen."""

from game.bots import BOTS, Bot, PushingOnBot
from game.ui.context import AppContext


def make_bot(app: AppContext, name: str, seed: int) -> Bot:
    bot = BOTS[name](seed)
    return PushingOnBot(bot) if app.bots_push_on else bot
