"""Challenge codes: a run's config as one short number in base 32, with a check against typos."""

import unicodedata
import zlib
from collections.abc import Sequence

from components.config import RunConfig
from data.content import Content
from game.configs import checked
from game.run import RULES_VERSION

FORMAT = 1
LONGEST = 2000

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK = 1_048_573
"""A prime, so that one wrong digit or two swapped ones always show."""
_FORMATS, _RULES, _HASHES = 8, 1024, 2**20
_SWITCHES = ("anchored", "adaptive", "level_scaling", "revives", "assist")


class CodeError(ValueError):
    """`why` is `typo`, `rules` (another release) or `content` (another release, or other packs)."""

    def __init__(self, why: str, message: str) -> None:
        super().__init__(message)
        self.why = why


def challenge_code(content: Content, config: RunConfig) -> str:
    """Holds all that shapes a run from its first wave, but no grants."""
    places = [(FORMAT, _FORMATS), (RULES_VERSION % _RULES, _RULES), (_hash(content), _HASHES)]
    for name, options in _choices(content).items():
        places.append((options.index(getattr(config, name)), len(options)))
    for name, options in _lists(content).items():
        for item in getattr(config, name):
            places += [(1, 2), (options.index(item), len(options))]
        places.append((0, 2))
    places.append((bool(config.locked), 2))
    places += [(key in config.locked, 2) for key in lockable(content) if config.locked]
    number = config.seed
    for value, size in reversed(places):
        number = number * size + value
    number = (number << 20) + -(number << 20) % _CHECK
    digits = "".join(_DIGITS[number >> at & 31] for at in range(0, number.bit_length(), 5))
    return "-".join(digits[at : at + 5] for at in range(0, len(digits), 5))


def read_challenge(content: Content, code: str) -> RunConfig:
    """Letter case, spaces and dashes do not matter. Raises `CodeError`."""
    plain = unicodedata.normalize("NFKC", code[: LONGEST + 1]).upper().translate(_LOOKALIKES)
    digits = [_DIGITS.find(letter) for letter in plain if letter.isalnum()]
    number = sum(digit << 5 * at for at, digit in enumerate(digits))
    if len(code) > LONGEST or -1 in digits or number < 1 << 40 or number % _CHECK:
        raise _typo()
    number >>= 20

    def take(size: int) -> int:
        nonlocal number
        number, value = divmod(number, size)
        return value

    if (take(_FORMATS), take(_RULES)) != (FORMAT, RULES_VERSION % _RULES):
        raise CodeError("rules", "this code is from another release of the game")
    if take(_HASHES) != _hash(content):
        raise CodeError("content", "this code is from another release, or needs other packs")
    fields = {name: options[take(len(options))] for name, options in _choices(content).items()}
    for name, options in _lists(content).items():
        items = []
        while take(2) and options:
            items.append(options[take(len(options))])
        fields[name] = tuple(items)
    fields["locked"] = tuple(key for key in lockable(content) if take(2)) if take(2) else ()
    try:
        return checked(content, RunConfig.model_validate(fields | {"seed": number, "custom": True}))
    except ValueError:
        raise _typo() from None


def lockable(content: Content) -> list[str]:
    """What a config's `locked` may hold."""
    monsters = [f"monster.{name}" for name, monster in content.monster.items() if monster.unlock]
    return [key for key, card in content.cards.items() if card.unlock] + monsters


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
    return zlib.crc32(" ".join([content.digest, *lockable(content)]).encode()) % _HASHES


def _typo() -> CodeError:
    return CodeError("typo", "this code has a typo, or is cut short")
