"""All that comes into a run from outside: its config, and one input for each tick."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from components.checkpoint import MOST_HEROES, Grants, Id, Ids, Piece, Start
from data.schema.fields import Depth, Model
from data.suggestions import suggest

STICK = 16
"""A full push of the stick, on one axis."""
MOST_HONOURS = 100
MOST_EXTRA_ROADS = 2

AdPlacement = Literal["rest", "wave"]


class ConfigError(ValueError):
    """The config names something that the content lacks."""


class UnknownIdError(ConfigError):
    def __init__(self, kind: str, name: str, known: list[str]) -> None:
        super().__init__(kind, name, known)
        self.kind, self.name, self.known = kind, name, known

    def __str__(self) -> str:
        hint = suggest(self.name.strip(), self.known)
        return f'unknown {self.kind} "{self.name}"; {hint[0].lower()}{hint[1:]}'


def _as_ranks(given: Any) -> Any:
    """Takes a mapping of ids to ranks too, and an id alone for its first rank."""
    if isinstance(given, Mapping):
        return tuple(given.items())
    if isinstance(given, list | tuple):
        return tuple((one, 1) if isinstance(one, str) else one for one in given)
    return given


class RunConfig(Model):
    mode: Id
    hero: Id
    difficulty: Id
    seed: Annotated[int, Field(ge=0, lt=2**63)] = 0
    mutators: Ids = ()
    grants: Grants = ()
    """First cards and relics, as (`KIND.ID`, level). An enhancement's level is its rarity."""
    pacts: Annotated[Grants, BeforeValidator(_as_ranks)] = ()
    """As (id, rank)."""
    banned: Ids = ()
    """Cards that are never dealt, as `KIND.ID`."""
    locked: Ids = ()
    """Cards, relics, monsters and towers that the player has yet to unlock, as `KIND.ID`."""
    assist: bool = False
    suggested: Id | None = None
    """A build whose cards are dealt more often."""
    seconds: Annotated[int, Field(ge=1, le=10**6)] | None = None
    """The run ends at this time."""
    gem_revives: bool = False
    spots: bool = False
    """Rewarded adverts are on offer. The profile shows them; the run only gives the reward."""
    anchored: bool = False
    adaptive: bool = True
    level_scaling: bool = True
    revives: bool = True
    custom: bool = False
    """The player chose the seed or the rules."""
    map: Id | None = None
    """Only a Siege has a map, gear, honours and a depth."""
    gear: Annotated[tuple[Piece, ...], Field(max_length=3)] = ()
    honours: Annotated[int, Field(ge=0, le=MOST_HONOURS)] = 0
    """The marks that the player has reached on boards of kills."""
    depth: Depth = 0
    legendary_due: bool = False
    """The player has long gone without a legendary, so the first boss drops one."""
    packs: Ids = ()
    start: Start = Start()
    party: Annotated[tuple[Id, ...], Field(max_length=MOST_HEROES - 1)] = ()
    """The heroes beside `hero`."""
    stage: Id | None = None
    """None in a mode that has no stage."""
    features: Ids = ()
    """The features from other Python packages that it runs with."""
    weapon: Id | None = None
    """The first hero's basic attack, if not their usual one."""
    captive: Id | None = None
    """The resident who waits in a cage."""
    extra_roads: Annotated[int, Field(ge=0, le=MOST_EXTRA_ROADS)] = 0
    """Added to the roads that are offered after an act."""
    party_weapons: Annotated[tuple[Id | None, ...], Field(max_length=MOST_HEROES - 1)] = ()
    """The same for each hero of `party`. It is empty if all have their usual one."""

    @property
    def heroes(self) -> tuple[str, ...]:
        return self.hero, *self.party

    @property
    def is_whole_game(self) -> bool:
        """Whether it is played from the usual start, with no grants and no time limit."""
        return not (self.grants or self.seconds) and self.start == Start()

    def weapon_of(self, seat: int) -> str | None:
        chosen = self.weapon, *self.party_weapons
        return chosen[seat] if seat < len(chosen) else None


class SendOrder(NamedTuple):
    send: str
    target: int
    """The rival's seat."""


class Arrival(NamedTuple):
    """A rival's send, as it reaches a field."""

    send: str
    sender: int
    sent_at: int
    """The tick of the sender's field."""


class Input(NamedTuple):
    """Whole numbers only, so that play and playback see the same values."""

    move_x: int = 0
    """From -16 to 16."""
    move_y: int = 0
    dash: bool = False
    ultimate: bool = False
    interact: bool = False
    """Visits a landmark, in the anchored stance."""
    lock: tuple[int, int] | None = None
    """Locks the monster at this point of the field, or lets go if there is none."""
    spot: AdPlacement | None = None
    """Claims the reward of an advert that has been watched."""
    cycle_lock: bool = False
    """Locks the next lit monster: bosses first, then elites, then the nearest."""
    call_wave: bool = False
    """On a stage, calls the next wave early."""
    send: SendOrder | None = None
    """In versus, sends monsters to a rival."""
    arrival: Arrival | None = None

    @classmethod
    def moving(cls, x: float, y: float) -> "Input":
        """Quantises a stick whose axes run from -1 to 1."""
        return cls(round(max(-1, min(1, x)) * STICK), round(max(-1, min(1, y)) * STICK))


def known_id(kind: str, name: str, ids: Iterable[str]) -> str:
    """The id as the content spells it. Raises `ConfigError`, with the nearest there is."""
    known, wanted = list(ids), name.strip().lower()
    if found := [one for one in known if one == name] or [o for o in known if o.lower() == wanted]:
        return found[0]
    raise UnknownIdError(kind, name, known)
