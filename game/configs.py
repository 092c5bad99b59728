"""Makes and checks run configs."""

import secrets
from collections.abc import Iterable
from datetime import UTC, date, datetime
from typing import Any

from pydantic import ValidationError

from components.checkpoint import Piece, Start
from components.config import RunConfig
from components.ecs.rng import RngStreams
from data.content import Content
from data.suggestions import suggest
from systems.draft.owned_cards import top_grant

_EQUAL: dict[str, Any] = {
    **dict.fromkeys(("adaptive", "level_scaling", "revives", "gem_revives", "spots"), False),
    "assist": False,
    "suggested": None,
    "locked": (),
}
"""What ranked runs and the Daily leave out."""


class ConfigError(ValueError):
    """The config names something that the content lacks."""


class UnknownIdError(ConfigError):
    def __init__(self, kind: str, name: str, known: list[str]) -> None:
        super().__init__(kind, name, known)
        self.kind, self.name, self.known = kind, name, known

    def __str__(self) -> str:
        hint = suggest(self.name.strip(), self.known)
        return f'unknown {self.kind} "{self.name}"; {hint[0].lower()}{hint[1:]}'


def make_config(content: Content, ranked: bool = False, **fields: Any) -> RunConfig:
    """Fills what is left out: the content's defaults, and a fresh seed or today's Daily."""
    defaults = content.rules.defaults
    given = {name: value for name, value in fields.items() if value is not None}
    mode = content.mode[known_id("mode", given.get("mode", defaults.mode), content.mode)]
    daily = mode.daily_mutators is not None
    seed = daily_seed(datetime.now(UTC).date()) if daily else secrets.randbelow(10**9)
    fair = _EQUAL if ranked else {}
    filled = defaults.model_dump() | {"seed": seed} | given | fair
    try:
        return checked(content, RunConfig.model_validate(filled))
    except ValidationError as error:
        first = error.errors()[0]
        raise ConfigError(f"{first['loc'][0]}: {first['msg']}") from None


def daily_seed(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def checked(content: Content, config: RunConfig) -> RunConfig:
    """The config with its ids as the content spells them, and a Daily's choices made."""
    mode = known_id("mode", config.mode, content.mode)
    start, last = config.start, content.mode[mode].clear_wave
    if last and start.wave > last and not (content.mode[mode].push_on or start.carried):
        raise ConfigError(f"{mode} has waves 1 to {last}, not {start.wave}")
    if start.build is not None:
        build = _still_there(content, start.build) if start.carried else start.build
        start = start.model_copy(update={"build": _grants(content, build)})
    mutators = (known_id("mutator", name, content.mutator) for name in config.mutators)
    update = {
        "mode": mode,
        "hero": known_id("hero", config.hero, content.hero),
        "difficulty": known_id("difficulty", config.difficulty, content.difficulty),
        "mutators": tuple(dict.fromkeys(mutators)),
        "banned": tuple(known_id("card", key, content.cards) for key in config.banned),
        "grants": _grants(content, config.grants),
        "packs": content.packs,
        "start": start,
    }
    if content.mode[mode].siege:
        first = min(content.map, key=lambda name: content.map[name].order)
        update |= {"map": known_id("map", config.map or first, content.map), "anchored": False}
        update |= {"gear": _worn(content, config.gear)}
    else:
        update |= {"map": None, "gear": (), "honours": 0}
    if (count := content.mode[mode].daily_mutators) is not None:
        stream = RngStreams(config.seed).stream("daily")
        twists = [name for name, mutator in content.mutator.items() if not mutator.siege]
        update |= _EQUAL | {
            "hero": stream.pick(list(content.hero)),
            "mutators": tuple(stream.sample(twists, count)),
            "difficulty": content.rules.defaults.difficulty,
        }
    return config.model_copy(update=update)


def is_ranked(content: Content, config: RunConfig) -> bool:
    """Whether the run starts as equal as every other ranked run."""
    defaults = content.rules.defaults
    daily = content.mode[config.mode].daily_mutators is not None
    helped = any(getattr(config, name) != equal for name, equal in _EQUAL.items())
    altered = config.custom or config.seconds or config.grants or config.banned or config.packs
    altered = altered or config.start != Start()
    usual = config.mode == defaults.mode and not config.mutators
    return (daily or usual) and config.difficulty == defaults.difficulty and not (helped or altered)


def _still_there(content: Content, build: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    """A checkpoint outlives its release, whose cards may since have gone or lost levels."""
    cards = content.cards
    return [(key, min(level, top_grant(cards[key]))) for key, level in build if key in cards]


def _grants(content: Content, grants: Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
    known = tuple((known_id("card", key, content.cards), level) for key, level in grants)
    for key, level in known:
        if level > (top := top_grant(content.cards[key])):
            raise ConfigError(f"{key} has levels 1 to {top}, not {level}")
    return known


def _worn(content: Content, gear: Iterable[Piece]) -> tuple[Piece, ...]:
    worn = tuple(
        Piece(
            gear=known_id("gear", piece.gear, content.gear),
            rarity=piece.rarity,
            affixes=tuple(known_id("affix", name, content.affix) for name in piece.affixes),
        )
        for piece in gear
    )
    slots = [content.gear[piece.gear].slot for piece in worn]
    if twice := [slot for slot in slots if slots.count(slot) > 1]:
        raise ConfigError(f"only one {twice[0]} can be worn")
    return worn


def known_id(kind: str, name: str, ids: Iterable[str]) -> str:
    """The id as the content spells it. Raises `ConfigError`, with the nearest there is."""
    known, wanted = list(ids), name.strip().lower()
    if found := [one for one in known if one == name] or [o for o in known if o.lower() == wanted]:
        return found[0]
    raise UnknownIdError(kind, name, known)
