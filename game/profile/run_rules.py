"""What the player may choose for a run, and which choices are ranked."""

from components.config import RunConfig
from data.content import Content
from data.schema.fields import in_order
from game import make_config
from game.configs import is_ranked
from game.profile.profile import Profile

_KEPT_AFTER_CONTINUE = {
    "mode", "map", "hero", "difficulty", "mutators", "banned", "anchored", "adaptive", "assist",
    "stage", "weapon", "pacts", "depth", "party", "party_weapons",
}  # fmt: skip


def is_playable(profile: Profile, kind: str, name: str | None) -> bool:
    """Whether the player owns this hero, difficulty or map, or has borrowed this hero."""
    borrowed = kind == "hero" and name == profile.runs.borrowed_hero
    known = name in getattr(profile.content, kind)
    return known and (borrowed or profile.collection.owns(f"{kind}.{name}"))


def playable(profile: Profile, kind: str) -> list[str]:
    """The heroes, difficulties or maps that `is_playable` allows, in order."""
    listed = in_order(getattr(profile.content, kind))
    return [name for name in listed if is_playable(profile, kind, name)]


def playable_choice(profile: Profile, kind: str, preferred: str | None) -> str:
    """The first playable of: the preferred one, the one last played, the default, and the rest."""
    played = [one.result if kind == "hero" else one.config for one in profile.history.recent(1)]
    last = [getattr(one, kind) for one in played]
    rest = in_order(getattr(profile.content, kind))
    default = getattr(profile.content.rules.defaults, kind, rest[0])
    names = preferred, *last, default, *rest
    return str(next((name for name in names if is_playable(profile, kind, name)), default))


def ranked_modes(content: Content) -> set[str]:
    configs = (make_config(content, True, mode=mode) for mode in content.mode)
    return {config.mode for config in configs if is_ranked(content, config)}


def may_play_ranked(profile: Profile, hero: str, game_speed: float) -> bool:
    """A ranked run needs full speed, and a hero who is owned, not borrowed."""
    return game_speed == 1 and profile.collection.owns(f"hero.{hero}")


def at_game_speed(config: RunConfig, game_speed: float) -> RunConfig:
    """A run begun at any speed but the full one is custom, and so unranked."""
    return config if game_speed == 1 else config.model_copy(update={"custom": True})


def allows_assist(content: Content, config: RunConfig) -> bool:
    """Ranked runs, the Daily and the weekly Siege never have the assist."""
    return not is_ranked(content, config) and not content.mode[config.mode].period


def with_assist(profile: Profile, config: RunConfig, on: bool) -> RunConfig:
    build = profile.runs.suggested_build(config.hero) if on else None
    return config.model_copy(update={"assist": on, "suggested": build})


def config_after_continue(profile: Profile, continued: RunConfig) -> RunConfig:
    """A new run with the same options as a continued one."""
    return profile.runs.config(**continued.model_dump(include=_KEPT_AFTER_CONTINUE))
