"""The names that `game` offers, from the modules that define them."""

from components.checkpoint import Piece, Start
from components.choices import (
    Answer,
    BuildChoice,
    DraftChoice,
    OfferChoice,
    PushOnChoice,
    ReviveChoice,
    ShopChoice,
)
from components.config import ConfigError, Input, RunConfig
from data.content import Content
from data.loading import ContentError, load_content
from data.releases import RULES_VERSION
from game.bots import BOTS, Bot, play
from game.configs import is_ranked, make_config
from game.replay import Replay, ReplayError, read_replay, verify, write_replay
from game.result import Result
from game.run import IllegalAnswer, Run

__all__ = [
    "BOTS",
    "RULES_VERSION",
    "Answer",
    "Bot",
    "BuildChoice",
    "ConfigError",
    "Content",
    "ContentError",
    "DraftChoice",
    "IllegalAnswer",
    "Input",
    "OfferChoice",
    "Piece",
    "PushOnChoice",
    "Replay",
    "ReplayError",
    "Result",
    "ReviveChoice",
    "Run",
    "RunConfig",
    "ShopChoice",
    "Start",
    "is_ranked",
    "load_content",
    "make_config",
    "play",
    "read_replay",
    "verify",
    "write_replay",
]
