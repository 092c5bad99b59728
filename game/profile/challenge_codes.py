"""Challenge codes: a run's config as one short number in base 32, with a check against typos.

The order of the fields and of their options is a stored format."""

import unicodedata
import zlib
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from components.config import MOST_EXTRA_ROADS, RunConfig
from data.content import Content
from data.plugins import installed_features
from game.configs import checked
from game.profile.core.mixed_radix import ChoiceReader, ChoiceWriter
from game.profile.siege import run_setup
from game.releases import ReleaseError, content_for

SOLO_FORMAT, FORMAT = 1, 2
"""Format 2 adds a party and features. A run with neither keeps the shorter format 1."""
MAX_CODE_LENGTH = 2000
_T = TypeVar("_T")
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK_PRIME = 1_048_573
"""A valid code is a multiple of this, so one wrong digit or two swapped ones always show."""
_CHECK_BITS = 20
_FORMATS, _RULES_VERSIONS, _CONTENT_HASHES = range(8), range(1024), range(2**20)
_BYTES = range(256)
_SWITCHES = ("anchored", "adaptive", "level_scaling", "revives", "assist")


class ChallengeCodeError(ValueError):
    """`why` is `typo`, `rules` (a later release made it) or `content` (it needs other packs, or
    a feature)."""

    def __init__(self, why: str, message: str) -> None:
        super().__init__(message)
        self.why = why


class ChallengeRun(NamedTuple):
    """The run that a code stands for."""

    content: Content
    """An earlier release's, if that release made the code."""
    config: RunConfig


def challenge_code(content: Content, config: RunConfig) -> str:
    """A code for all that shapes the run from its first wave, apart from grants."""
    writer = ChoiceWriter()
    code_format = FORMAT if config.party or config.features else SOLO_FORMAT
    writer.write(code_format, _FORMATS)
    writer.write(content.rules_version, _RULES_VERSIONS)
    writer.write(_content_hash(content), _CONTENT_HASHES)
    if code_format == FORMAT:
        _write_list(writer, config.party, list(content.hero))
        for seat in range(1, len(config.heroes)):
            writer.write(config.weapon_of(seat), _weapons(content))
        _write_list(writer, "\n".join(config.features).encode(), _BYTES)
    _write_config(writer, content, config)
    return _to_text(writer.finish(config.seed))


def read_challenge(content: Content, code: str) -> ChallengeRun:
    """The run for a code. Case, spaces and dashes do not matter. Raises `ChallengeCodeError`."""
    reader = ChoiceReader(_from_text(code))
    if (code_format := reader.read(_FORMATS)) not in (SOLO_FORMAT, FORMAT):
        raise ChallengeCodeError("rules", "this code is from a later release of the game")
    try:
        content = content_for(content, reader.read(_RULES_VERSIONS))
    except ReleaseError as error:
        raise ChallengeCodeError("rules", f"this code cannot be played: {error}") from None
    if reader.read(_CONTENT_HASHES) != _content_hash(content):
        raise ChallengeCodeError("content", "this code needs other packs, or another release")
    party, weapons, features = [], [], []
    if code_format == FORMAT:
        party = _read_list(reader, list(content.hero))
        weapons = [reader.read(_weapons(content)) for _ in party]
        features = bytes(_read_list(reader, _BYTES)).decode(errors="replace").splitlines()
    if missing := [name for name in features if name not in installed_features()]:
        raise ChallengeCodeError("content", f'this code needs the feature "{missing[0]}"')
    try:
        config = _read_config(
            reader, content, party=party, party_weapons=weapons, features=features
        )
        return ChallengeRun(content, checked(content, config))
    except ValueError:
        raise _typo_error() from None


def lockable_keys(content: Content) -> list[str]:
    """Every key that a config's `locked` may hold."""
    monsters = [f"monster.{name}" for name, monster in content.monster.items() if monster.unlock]
    towers = [f"tower.{name}" for name, tower in content.tower.items() if tower.unlock]
    towers += [f"branch.{name}" for name, branch in content.branch.items() if branch.unlock]
    relics = [f"relic.{name}" for name, relic in content.relic.items() if relic.unlock]
    return [key for key, card in content.cards.items() if card.unlock] + monsters + towers + relics


def _write_config(writer: ChoiceWriter, content: Content, config: RunConfig) -> None:
    for name, options in _single_fields(content).items():
        writer.write(getattr(config, name), options)
    for name, options in _list_fields(content).items():
        _write_list(writer, getattr(config, name), options)
    _write_pacts(writer, content, config)
    writer.write_flag(bool(config.locked))
    if config.locked:
        for key in lockable_keys(content):
            writer.write_flag(key in config.locked)
    run_setup.write_to_code(writer, content, config)


def _read_config(reader: ChoiceReader, content: Content, **fields: object) -> RunConfig:
    fields |= {name: reader.read(options) for name, options in _single_fields(content).items()}
    for name, options in _list_fields(content).items():
        fields[name] = _read_list(reader, options)
    fields["pacts"] = _read_pacts(reader, content)
    if reader.read_flag():
        fields["locked"] = tuple(key for key in lockable_keys(content) if reader.read_flag())
    fields |= run_setup.read_from_code(reader, content, str(fields["mode"]))
    return RunConfig.model_validate(fields | {"seed": reader.rest, "custom": True})


def _write_pacts(writer: ChoiceWriter, content: Content, config: RunConfig) -> None:
    """Release 1 has no pacts, so they take no room in its codes."""
    if content.pact:
        writer.write_flag(bool(config.pacts))
    if config.pacts:
        for name, pact in content.pact.items():
            writer.write(dict(config.pacts).get(name, 0), range(pact.ranks + 1))


def _read_pacts(reader: ChoiceReader, content: Content) -> dict[str, int]:
    if not (content.pact and reader.read_flag()):
        return {}
    ranks = {name: reader.read(range(pact.ranks + 1)) for name, pact in content.pact.items()}
    return {name: rank for name, rank in ranks.items() if rank}


def _write_list(writer: ChoiceWriter, items: Sequence[_T], options: Sequence[_T]) -> None:
    for item in items:
        writer.write_flag(True)  # Another item follows.
        writer.write(item, options)
    writer.write_flag(False)


def _read_list(reader: ChoiceReader, options: Sequence[_T]) -> list[_T]:
    items = []
    while reader.read_flag() and options:
        items.append(reader.read(options))
    return items


def _to_text(number: int) -> str:
    """Adds check bits that make it a multiple of the prime, and writes it in groups of five."""
    number <<= _CHECK_BITS
    number += -number % _CHECK_PRIME
    digits = "".join(_DIGITS[number >> bit & 31] for bit in range(0, number.bit_length(), 5))
    return "-".join(digits[start : start + 5] for start in range(0, len(digits), 5))


def _from_text(code: str) -> int:
    if len(code) > MAX_CODE_LENGTH:
        raise _typo_error()
    letters = unicodedata.normalize("NFKC", code).upper().translate(_LOOKALIKES)
    digits = [_DIGITS.find(letter) for letter in letters if letter.isalnum()]
    number = sum(digit << 5 * index for index, digit in enumerate(digits))
    too_short = number < 1 << 2 * _CHECK_BITS
    if -1 in digits or too_short or number % _CHECK_PRIME:
        raise _typo_error()
    return number >> _CHECK_BITS


def _single_fields(content: Content) -> dict[str, Sequence[object]]:
    return {
        "mode": list(content.mode),
        "hero": list(content.hero),
        "difficulty": list(content.difficulty),
        "suggested": [None, *content.build],
        **dict.fromkeys(_SWITCHES, (False, True)),
        "stage": [None, *content.stage],  # Release 1 has none, so it takes no room in its codes.
        "weapon": _weapons(content),
        "captive": [None, *content.resident],
        "extra_roads": range(MOST_EXTRA_ROADS + 1 if content.stage else 1),
    }


def _weapons(content: Content) -> list[str | None]:
    return [None, *dict.fromkeys(name for hero in content.hero.values() for name in hero.weapons)]


def _list_fields(content: Content) -> dict[str, Sequence[object]]:
    return {"mutators": list(content.mutator), "banned": list(content.cards)}


def _content_hash(content: Content) -> int:
    text = " ".join([content.digest, *lockable_keys(content)])
    return zlib.crc32(text.encode()) % len(_CONTENT_HASHES)


def _typo_error() -> ChallengeCodeError:
    return ChallengeCodeError("typo", "this code has a typo, or is cut short")
