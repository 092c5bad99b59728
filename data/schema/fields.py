"""The building blocks of every entry: bounded numbers, references and text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Protocol, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    PlainSerializer,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        serialize_by_alias=True,
    )

    def __getstate__(self) -> dict[Any, Any]:
        """Pickles a copy of the fields, to which another thread may add a cached property."""
        return super().__getstate__() | {"__dict__": self.__dict__.copy()}


def verb_discriminator(union: Any) -> Discriminator:
    """Tells the members of a union apart by which of their tags a table has as a key."""
    verbs = [get_args(member)[1].tag for member in get_args(union)]

    def verb_of(given: Any) -> str | None:
        keys = type(given).model_fields if isinstance(given, Model) else given
        if not isinstance(keys, dict):
            return None
        return next((verb for verb in verbs if verb in keys), None)

    return Discriminator(verb_of)


@dataclass(frozen=True)
class Ref:
    """Marks a string as the id of an entry of this kind, or as `KIND.ID` if there is no kind."""

    kind: str | None = None
    among: tuple[str, ...] = ()
    """The kinds that `KIND.ID` may have, if not all. A bare id is looked for first in the first."""


@dataclass(frozen=True)
class Cosmetic:
    """Marks a field that cannot change a run, and so stays out of the content hash."""


@dataclass(frozen=True)
class Percent:
    """Marks a fraction that descriptions show as a percentage."""


@dataclass(frozen=True)
class Essential:
    """Marks a field whose entry is removed along with any entry that the field names."""


@dataclass(frozen=True)
class Separable:
    """Marks a list that loses one of the base's items when an entry that it names is removed."""


@dataclass(frozen=True)
class Shared:
    """Marks a kind whose ids belong to no pack, so that every pack's tables merge."""


@dataclass(frozen=True)
class Swatches:
    """Marks a string whose characters must be in the palette."""


@dataclass(frozen=True)
class PackFile:
    """Marks bytes that a pack gives as the path of one of its files."""


Number = Annotated[float, Field(ge=-1e6, le=1e6)]
Amount = Annotated[float, Field(ge=0, le=1e6)]
Positive = Annotated[float, Field(ge=0.001, le=1e6)]
Fraction = Annotated[float, Field(ge=0, le=1), Percent()]
Factor = Annotated[float, Field(ge=0, le=100), Percent()]
Seconds = Annotated[float, Field(ge=0, le=3600)]
Period = Annotated[float, Field(ge=0.05, le=3600)]
Distance = Annotated[float, Field(ge=0, le=1000)]
Speed = Annotated[float, Field(ge=0, le=1000)]
Count = Annotated[int, Field(ge=0, le=100)]
WaveNumber = Annotated[int, Field(ge=1, le=10_000)]
Some = Annotated[int, Field(ge=1, le=100)]
"""A small count, of at least 1."""
Many = Annotated[int, Field(ge=1, le=20_000)]
"""A large count, of at least 1."""
Growth = Annotated[float, Field(ge=1, le=10)]
MOST_DEPTH = 1000
Depth = Annotated[int, Field(ge=0, le=MOST_DEPTH)]
"""A Siege's depth, or an item level."""


def _wrap_single_value(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value,)


def _unwrap_single_value(values: tuple[float, ...]) -> Any:
    return values[0] if len(values) == 1 else list(values)


@dataclass(frozen=True)
class PerLevel:
    """Marks a field that takes one value, or a list with one for each level."""


_LENGTH = Field(min_length=1, max_length=20)
_READ = BeforeValidator(_wrap_single_value)
_WRITE = PlainSerializer(_unwrap_single_value)

Numbers = Annotated[tuple[Number, ...], _LENGTH, _READ, _WRITE, PerLevel()]
Amounts = Annotated[tuple[Amount, ...], _LENGTH, _READ, _WRITE, PerLevel()]
Fractions = Annotated[tuple[Fraction, ...], _LENGTH, _READ, _WRITE, PerLevel(), Percent()]
Factors = Annotated[tuple[Factor, ...], _LENGTH, _READ, _WRITE, PerLevel(), Percent()]
Durations = Annotated[tuple[Seconds, ...], _LENGTH, _READ, _WRITE, PerLevel()]
Periods = Annotated[tuple[Period, ...], _LENGTH, _READ, _WRITE, PerLevel()]
Distances = Annotated[tuple[Distance, ...], _LENGTH, _READ, _WRITE, PerLevel()]
Counts = Annotated[tuple[Count, ...], _LENGTH, _READ, _WRITE, PerLevel()]


def at(values: tuple[float, ...], level: int) -> float:
    """The value for a level. The last one serves all levels past it."""
    return values[level - 1] if level <= len(values) else values[-1]


Name = Annotated[str, Field(min_length=1, max_length=60), Cosmetic()]
Text = Annotated[str, Field(max_length=400), Cosmetic()]
Tag = Annotated[
    str, StringConstraints(min_length=1, max_length=40, strip_whitespace=True, to_lower=True)
]
Tags = Annotated[tuple[Tag, ...], Field(max_length=16)]
Colour = Annotated[str, Field(min_length=1, max_length=1), Cosmetic(), Swatches()]
Asset = Annotated[
    bytes,
    Field(strict=True),
    PackFile(),
    Cosmetic(),
    PlainSerializer(lambda data: f"({len(data)} bytes)", when_used="json"),
    WithJsonSchema({"type": "string"}),
]

Order = Annotated[int, Field(ge=0, le=1000), Cosmetic()]

Circumstance = Literal["siege", "anchored", "party"]
SkillId = Annotated[str, Ref("skill")]
PerkId = Annotated[str, Ref("perk")]
StatusId = Annotated[str, Ref("status")]
MonsterId = Annotated[str, Ref("monster")]
PickupId = Annotated[str, Ref("pickup")]
LandmarkId = Annotated[str, Ref("landmark")]
DraftId = Annotated[str, Ref("draft")]
WaveId = Annotated[str, Ref("wave")]
CardKey = Annotated[str, Ref(among=("perk", "skill", "enhancement"))]
SpriteId = Annotated[str, Ref("sprite")]
Picture = Annotated[SpriteId | None, Cosmetic()]

CounterId = Annotated[str, Ref("counter")]
COUNTER_PREFIX = "counter."


def _pass_counter(value: Any, validate_word: ValidatorFunctionWrapHandler) -> Any:
    is_counter = isinstance(value, str) and value.startswith(COUNTER_PREFIX)
    return value if is_counter else validate_word(value)


_Words = TypeVar("_Words")
OrCounter = Annotated[
    _Words,
    Ref(among=("counter",)),
    WrapValidator(_pass_counter),
    PlainSerializer(lambda word: word),
]
"""One of some words, or `counter.ID`."""

DamageType = Literal["physical", "fire", "cold", "lightning", "holy", "shadow"]
Rarity = Literal["common", "uncommon", "rare", "epic", "legendary"]
Rank = Literal["normal", "elite", "rare", "boss", "elite_boss"]
Threat = Literal[
    "armour", "ward", "flight", "speed", "healing", "burrowing", "breaking", "bombarding"
]
THREATS: tuple[Threat, ...] = get_args(Threat)
RARITIES: tuple[Rarity, ...] = get_args(Rarity)
RANKS: tuple[Rank, ...] = get_args(Rank)
BOSS_RANK = RANKS.index("boss")
"""Both ranks of boss have this index or a higher one."""


def grade_of(rarity: Rarity) -> int:
    """A rarity as a level, from 1 for common."""
    return RARITIES.index(rarity) + 1


class _Ordered(Protocol):
    @property
    def order(self) -> int: ...


def in_order(entries: Mapping[str, _Ordered]) -> list[str]:
    """The ids of these entries, by their `order`."""
    return sorted(entries, key=lambda name: entries[name].order)


class Entry(Model):
    name: Name
    """What players see it called."""
    description: Text = ""
    """What it does. `{path}` is filled with one of its own numbers, as in `{modifiers.0.value}`."""
    icon: Picture = None
    """A 16 × 16 sprite."""
