"""What is fixed when a match starts, and each field's config."""

from typing import NamedTuple

from components.config import ConfigError, RunConfig
from components.units import ticks
from data.content import Content
from game.configs import make_config
from game.versus.limits import LONGEST_MATCH


class Contestant(NamedTuple):
    name: str
    hero: str | None = None
    weapon: str | None = None
    bot: bool = False
    """A player's game runs this field too."""


class MatchSetup(NamedTuple):
    seed: int
    contestants: tuple[Contestant, ...]
    """By seat."""
    mode: str | None = None
    seconds: int | None = None

    @property
    def last_tick(self) -> int:
        return min(ticks(self.seconds), LONGEST_MATCH) if self.seconds else LONGEST_MATCH

    def config(self, content: Content, seat: int) -> RunConfig:
        """It has the ranked rules. A hero or a weapon that does not exist becomes the usual one,
        so that one player's choice cannot stop the match. Raises `ConfigError` for the mode."""
        _, hero, weapon, _ = self.contestants[seat]
        hero = hero if hero and hero in content.hero else content.rules.defaults.hero
        weapon = weapon if weapon in content.hero[hero].attacks else None
        fields = {"hero": hero, "weapon": weapon, "seed": self.seed}
        config = make_config(content, True, mode=self.mode or versus_mode(content), **fields)
        if not content.mode[config.mode].versus:
            raise ConfigError(f"{config.mode} is not a mode for versus")
        return config


def versus_mode(content: Content) -> str:
    """Returns the first mode for versus. Raises `ConfigError` if the packs have none."""
    if not (modes := [name for name, mode in content.mode.items() if mode.versus]):
        raise ConfigError("these packs have no mode for versus")
    return min(modes, key=lambda name: content.mode[name].order)
