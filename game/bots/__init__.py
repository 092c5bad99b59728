"""Bots stand in for players. They see what a player sees, and move in eight directions."""

from collections.abc import Callable

from game.bots.bot import Bot, IdleBot, bots_for, play
from game.bots.players import DarkboundBot, LightboundBot, NoviceBot, SkilledBot
from game.bots.pushing_on import PushingOnBot
from game.bots.standing_still import StandingStillBot

BOTS: dict[str, Callable[[int], Bot]] = {
    "idle": IdleBot,
    "novice": NoviceBot,
    "skilled": SkilledBot,
    "lightbound": LightboundBot,
    "darkbound": DarkboundBot,
}
"""Each is made from a seed."""

__all__ = ["BOTS", "Bot", "PushingOnBot", "StandingStillBot", "bots_for", "play"]
