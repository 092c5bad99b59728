"""Turns a tournament's rules into a run's config, the same way in the game and on the server."""

from components.config import ConfigError, RunConfig
from data.content import Content
from game.configs import make_config
from game.online.api.tournaments import TournamentRules


def attempt_config(
    content: Content,
    rules: TournamentRules,
    seed: int,
    hero: str | None = None,
    weapon: str | None = None,
    anchored: bool = False,
) -> RunConfig:
    """The last three are the player's choices. It is `custom`, which keeps it off the boards.

    Raises `ConfigError`."""
    chosen = {"hero": rules.hero or hero, "weapon": weapon, "anchored": anchored}
    return make_config(content, True, **rules.model_dump() | chosen, seed=seed, custom=True)


def checked_rules(content: Content, rules: TournamentRules) -> TournamentRules:
    """The rules with their defaults filled in, and their ids as the content spells them.

    Raises `ConfigError`."""
    config = attempt_config(content, rules, 0)
    for kind, names in (
        ("mode", [config.mode]),
        ("stage", [config.stage] if config.stage else []),
        ("mutator", config.mutators),
    ):
        if refused := set(names) - set(offered := offered_entries(content, kind)):
            raise ConfigError(
                f'a tournament cannot have the {kind} "{min(refused)}"; it can have:'
                f" {', '.join(offered)}"
            )
    filled = config.model_dump(include=set(TournamentRules.model_fields))
    return TournamentRules.model_validate(filled | {"hero": rules.hero and config.hero})


def offered_entries(content: Content, kind: str) -> list[str]:
    """The heroes, modes, difficulties, stages or mutators that a tournament can have, in order.

    A Siege is left out, since each player would bring their own gear."""
    entries = getattr(content, kind)
    flags = ("siege", "period", "versus", "hidden")
    offered = (n for n in entries if not any(getattr(entries[n], flag, None) for flag in flags))
    return sorted(offered, key=lambda name: getattr(entries[name], "order", 0))
