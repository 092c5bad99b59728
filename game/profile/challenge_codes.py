"""Challenge codes: a run's config as one short number in base 32, with a check against typos."""

import unicodedata
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from components.config import MOST_HONOURS, RunConfig
from data.content import Content
from data.schema.fields import RARITIES
from game.configs import checked
from game.releases import ReleaseError, content_for

FORMAT = 1
MAX_CODE_LENGTH = 2000
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK = 1_048_573
"""A prime, so that one wrong digit or two swapped ones always show."""
_FORMATS, _RULES, _HASHES = 8, 1024, 2**20
_SWITCHES = ("anchored", "adaptive", "level_scaling", "revives", "assist")


class ChallengeCodeError(ValueError):
    """`why` is `typo`, `rules` (another release) or `content` (another release, or other packs)."""

    def __init__(self, why: str, message: str) -> None:
        super().__init__(message)
        self.why = why


class ChallengeRun(NamedTuple):
    """The run that a code stands for."""

    content: Content
    """An earlier release's, if that release made the code."""
    config: RunConfig


def challenge_code(content: Content, config: RunConfig) -> str:
    """Holds all that shapes a run from its first wave, a Siege's gear too, but no grants."""
    places = [(FORMAT, _FORMATS), (content.rules_version, _RULES), (_hash(content), _HASHES)]
    for name, options in _choices(content).items():
        places.append((options.index(getattr(config, name)), len(options)))
    for name, options in _lists(content).items():
        for item in getattr(config, name):
            places += [(1, 2), (options.index(item), len(options))]
        places.append((0, 2))
    places.append((bool(config.locked), 2))
    places += [(key in config.locked, 2) for key in lockable_keys(content) if config.locked]
    if config.map:
        places += _siege_places(content, config)
    number = config.seed
    for value, size in reversed(places):
        number = number * size + value
    number = (number << 20) + -(number << 20) % _CHECK
    digits = "".join(_DIGITS[number >> at & 31] for at in range(0, number.bit_length(), 5))
    return "-".join(digits[at : at + 5] for at in range(0, len(digits), 5))


def read_challenge(content: Content, code: str) -> ChallengeRun:
    """Letter case, spaces and dashes do not matter. Raises `ChallengeCodeError`."""
    plain = (
        unicodedata.normalize("NFKC", code[: MAX_CODE_LENGTH + 1]).upper().translate(_LOOKALIKES)
    )
    digits = [_DIGITS.find(letter) for letter in plain if letter.isalnum()]
    number = sum(digit << 5 * at for at, digit in enumerate(digits))
    if len(code) > MAX_CODE_LENGTH or -1 in digits or number < 1 << 40 or number % _CHECK:
        raise _typo()
    number >>= 20

    def take(size: int) -> int:
        nonlocal number
        number, value = divmod(number, size)
        return value

    if take(_FORMATS) != FORMAT:
        raise ChallengeCodeError("rules", "this code is from a later release of the game")
    try:
        content = content_for(content, take(_RULES))
    except ReleaseError as error:
        raise ChallengeCodeError("rules", f"this code cannot be played: {error}") from None
    if take(_HASHES) != _hash(content):
        raise ChallengeCodeError(
            "content", "this code is from another release, or needs other packs"
        )
    fields = {name: options[take(len(options))] for name, options in _choices(content).items()}
    for name, options in _lists(content).items():
        items = []
        while take(2) and options:
            items.append(options[take(len(options))])
        fields[name] = tuple(items)
    fields["locked"] = tuple(key for key in lockable_keys(content) if take(2)) if take(2) else ()
    if content.mode[str(fields["mode"])].siege:
        fields |= _siege_fields(content, take)
    try:
        config = RunConfig.model_validate(fields | {"seed": number, "custom": True})
        return ChallengeRun(content, checked(content, config))
    except ValueError:
        raise _typo() from None


def lockable_keys(content: Content) -> list[str]:
    """What a config's `locked` may hold."""
    monsters = [f"monster.{name}" for name, monster in content.monster.items() if monster.unlock]
    towers = [f"tower.{name}" for name, tower in content.tower.items() if tower.unlock]
    return [key for key, card in content.cards.items() if card.unlock] + monsters + towers


def _siege_places(content: Content, config: RunConfig) -> Iterator[tuple[int, int]]:
    """A list ends with a 0, so its items count from 1."""
    maps, gear, affixes = list(content.map), [None, *content.gear], [None, *content.affix]
    yield from ((maps.index(config.map or ""), len(maps)), (config.honours, MOST_HONOURS + 1))
    for piece in config.gear:
        yield gear.index(piece.gear), len(gear)
        yield RARITIES.index(piece.rarity), len(RARITIES)
        yield from ((affixes.index(name), len(affixes)) for name in (*piece.affixes, None))
    yield 0, len(gear)


def _siege_fields(content: Content, take: Callable[[int], int]) -> dict[str, object]:
    def one(options: Sequence[str | None]) -> str | None:
        return options[take(len(options))]

    ground, honours, pieces = one(list(content.map)), take(MOST_HONOURS + 1), []
    while gear := one([None, *content.gear]):
        rarity, affixes = one(RARITIES), tuple(iter(lambda: one([None, *content.affix]), None))
        pieces.append({"gear": gear, "rarity": rarity, "affixes": affixes})
    return {"map": ground, "honours": honours, "gear": tuple(pieces)}


def _choices(content: Content) -> dict[str, Sequence[object]]:
    return {
        "mode": list(content.mode),
        "hero": list(content.hero),
        "difficulty": list(content.difficulty),
        "suggested": [None, *content.build],
        **dict.fromkeys(_SWITCHES, (False, True)),
    }


def _lists(content: Content) -> dict[str, Sequence[object]]:
    return {"mutators": list(content.mutator), "banned": list(content.cards)}


def _hash(content: Content) -> int:
    return zlib.crc32(" ".join([content.digest, *lockable_keys(content)]).encode()) % _HASHES


def _typo() -> ChallengeCodeError:
    return ChallengeCodeError("typo", "this code has a typo, or is cut short")
