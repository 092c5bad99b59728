"""Makes and checks run configs."""

import secrets
import time
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Any

from pydantic import ValidationError

from components.config import ConfigError, RunConfig, known_id
from components.ecs.rng import RngStreams
from data.content import Content
from data.plugins import installed_features
from data.schema.modes import ModeDef
from systems import features
from systems.draft.owned_cards import top_grant
from systems.siege import weekly

_RANKED_FIELDS: dict[str, Any] = {
    **dict.fromkeys(("adaptive", "level_scaling", "revives", "gem_revives", "spots"), False),
    "assist": False,
    "suggested": None,
    "locked": (),
    "features": (),
    "captive": None,
    "extra_roads": 0,
    "pacts": (),
}
"""What ranked runs, the Daily and the weekly Siege leave out."""


def make_config(content: Content, ranked: bool = False, **fields: Any) -> RunConfig:
    """Fills what is left out: the content's defaults, and a fresh seed or today's."""
    defaults = content.rules.defaults
    given = {name: value for name, value in fields.items() if value is not None}
    mode = content.mode[known_id("mode", given.get("mode", defaults.mode), content.mode)]
    today = datetime.fromtimestamp(time.time(), UTC).date()
    seed = dated_seed(mode, today) if mode.period else secrets.randbelow(10**9)
    fixed = _RANKED_FIELDS if ranked else {}
    filled = (
        defaults.model_dump() | {"seed": seed, "features": (*installed_features(),)} | given | fixed
    )
    try:
        return checked(content, RunConfig.model_validate(filled))
    except ValidationError as error:
        first = error.errors()[0]
        raise ConfigError(f"{first['loc'][0]}: {first['msg']}") from None


def daily_seed(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def dated_seed(mode: ModeDef, day: date) -> int:
    """The seed that everyone plays on this day, in a mode that has a `period`."""
    return daily_seed(day - timedelta(day.weekday()) if mode.period == "week" else day)


def checked(content: Content, config: RunConfig) -> RunConfig:
    """Returns the config with its ids as the content spells them, and what its date picks."""
    mode = known_id("mode", config.mode, content.mode)
    start = config.start
    if start.build is not None:
        build = _existing_cards(content, start.build) if start.carried else start.build
        start = start.model_copy(update={"build": _grants(content, build)})
    mutators = (known_id("mutator", name, content.mutator) for name in config.mutators)
    update = {
        "mode": mode,
        "hero": known_id("hero", config.hero, content.hero),
        "party": tuple(known_id("hero", name, content.hero) for name in config.party),
        "features": tuple(map(_installed_feature, config.features)),
        "difficulty": known_id("difficulty", config.difficulty, content.difficulty),
        "mutators": tuple(dict.fromkeys(mutators)),
        "banned": tuple(known_id("card", key, content.cards) for key in config.banned),
        "grants": _grants(content, config.grants),
        "packs": content.packs,
        "start": start,
    }
    if (count := content.mode[mode].daily_mutators) is not None:
        rng = RngStreams(config.seed).stream("daily")
        offered = [name for name, mutator in content.mutator.items() if not mutator.siege]
        update |= _RANKED_FIELDS | {
            "hero": rng.pick(list(content.hero)),
            "mutators": tuple(rng.sample(offered, count)),
            "difficulty": content.rules.defaults.difficulty,
        }
        if content.mode[mode].stage:
            update["stage"] = rng.pick([n for n, one in content.stage.items() if not one.hidden])
    if (lent := content.mode[mode].weekly) and content.mode[mode].siege:
        update |= _RANKED_FIELDS | weekly.config_fields(content, lent, config.seed)
    config = config.model_copy(update=update)
    weapon, *others = (_weapon(content, config, seat) for seat in range(len(config.heroes)))
    weapons = {"weapon": weapon, "party_weapons": tuple(others) if any(others) else ()}
    config = config.model_copy(update=weapons)
    for feature in features.available(config):
        config = feature.complete_config(content, config)
    last = content.mode_on(mode, config.stage).clear_wave
    if last and start.wave > last and not (content.mode[mode].push_on or start.carried):
        raise ConfigError(f"{mode} has waves 1 to {last}, not {start.wave}")
    return config


def _weapon(content: Content, config: RunConfig, seat: int) -> str | None:
    """The usual weapon is None. So is one that a Daily's hero, or a saved run's, does not have."""
    attacks, chosen = content.hero[config.heroes[seat]].attacks, config.weapon_of(seat)
    lenient = config.start.carried or content.mode[config.mode].period
    if not chosen or (lenient and chosen not in attacks):
        return None
    weapon = known_id("weapon", chosen, attacks)
    return None if weapon == attacks[0] else weapon


def _installed_feature(name: str) -> str:
    if name not in installed_features():
        raise ConfigError(f'it needs the feature "{name}", and no installed package adds that')
    return name


def is_ranked(content: Content, config: RunConfig) -> bool:
    """Whether the run has the same rules and start as every other ranked run of its size."""
    defaults = content.rules.defaults
    dated = content.mode[config.mode].period is not None
    helped = any(getattr(config, name) != value for name, value in _RANKED_FIELDS.items())
    altered = config.custom or config.banned or config.packs or (dated and config.party)
    altered = altered or not config.is_whole_game
    usual = config.mode == defaults.mode and not config.mutators
    usual = usual and config.stage in (None, content.mode[config.mode].stage)
    return (dated or usual) and config.difficulty == defaults.difficulty and not (helped or altered)


def _existing_cards(content: Content, build: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    """A checkpoint outlives its release, whose cards may since have gone or lost levels."""
    tops = top_levels(content)
    return [(key, min(level, tops[key])) for key, level in build if key in tops]


def top_levels(content: Content) -> dict[str, int]:
    """The highest level of all that can be granted."""
    cards = {key: top_grant(card) for key, card in content.cards.items()}
    return cards | {f"relic.{name}": 1 for name in content.relic}


def _grants(content: Content, grants: Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    tops = top_levels(content)
    known = tuple((known_id("card", key, tops), level) for key, level in grants)
    for key, level in known:
        if level > tops[key]:
            raise ConfigError(f"{key} has levels 1 to {tops[key]}, not {level}")
    return known
