"""The maps of a Siege as the player has held them, and sweeps for their loot."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from components.checkpoint import Piece
from components.ecs.rng import Rng
from data.content import Content
from data.schema.progress.rules import SweepRules
from game.profile.collection import owns
from game.profile.ledger.aims import Fact, is_hidden
from game.profile.ledger.book import Book
from game.profile.ledger.ledger import Ledger, News
from game.profile.siege import stores
from game.profile.store.state import Stamina, Stand, State
from systems.siege import gear_rolls

Hindrance = Literal["uncleared", "full", "tired"]


class Ground(NamedTuple):
    map: str
    locked: bool
    waves: int
    """The most that have been held."""
    ticks: int | None
    """The fastest clear."""


class Vigour(NamedTuple):
    """Stamina, as it stands."""

    points: int
    most: int
    next_at: float | None
    """When the next point returns. None if it is full."""


class Haul(NamedTuple):
    pieces: list[Piece]
    """The best first."""
    news: list[News]


class Maps:
    def __init__(self, book: Book) -> None:
        self._book = book

    def listed(self) -> list[Ground]:
        """In order. A secret one is among them only once it is earned."""
        content, state = self._book.content, self._book.state
        listed = []
        for name in sorted(content.map, key=lambda name: content.map[name].order):
            key, stand = f"map.{name}", state.stands.get(name) or Stand()
            if not is_hidden(content, state, key):
                listed.append(Ground(name, not owns(content, state, key), stand.waves, stand.ticks))
        return listed

    def stamina(self) -> Vigour:
        rules = self._book.content.progress.sweeps
        now = _rested(rules, self._book.state.stamina, self._book.clock())
        next_at = now.since + rules.seconds if now.spent else None
        return Vigour(rules.stamina - now.spent, rules.stamina, next_at)

    def hindrance(self, name: str) -> Hindrance | None:
        """Why this map cannot be swept now. `full` is the armoury."""
        return _hindrance(self._book.content, self._book.state, name, self._book.clock())

    def sweep(self, name: str) -> Haul | None:
        """Rolls the loot of the map's last clear again, with the luck of what is worn now."""
        pieces, news = self._book.change_quietly(lambda ledger: _sweep(ledger, name))
        return None if pieces is None else Haul(pieces, news)


def _rested(rules: SweepRules, stamina: Stamina, now: float) -> Stamina:
    spent, since = min(stamina.spent, rules.stamina), min(stamina.since, now)
    back = int((now - since) // rules.seconds)
    if back >= spent:
        return Stamina(spent=0, since=now)
    return Stamina(spent=spent - back, since=since + back * rules.seconds)


def _hindrance(content: Content, state: State, name: str, now: float) -> Hindrance | None:
    rules, stand = content.progress.sweeps, state.stands.get(name) or Stand()
    if name not in content.map or stand.ticks is None or not owns(content, state, f"map.{name}"):
        return "uncleared"
    if len(stores.at_hand(content, state)) >= content.progress.armoury.room:
        return "full"
    left = rules.stamina - _rested(rules, state.stamina, now).spent
    return "tired" if left < rules.price else None


def _sweep(ledger: Ledger, name: str) -> list[Piece] | None:
    content, state, rules = ledger.content, ledger.state, ledger.content.progress.sweeps
    if _hindrance(content, state, name, ledger.now):
        return None
    state.stamina = _rested(rules, state.stamina, ledger.now)
    state.stamina.spent += rules.price
    seed = state.sweep_seed = (state.sweep_seed or 0) + 1
    lean = gear_rolls.luck(
        content, name, (item.piece for item in stores.worn(content, state).values())
    )
    pieces = list(_drops(content, state.stands[name], Rng(seed), lean))
    pieces.sort(key=lambda piece: gear_rolls.merit(content, piece), reverse=True)
    ledger.meet({key for piece in pieces for key in stores.keys_of(content, piece)})
    found = (stores.piece_fact("find", content, piece) for piece in pieces)
    ledger.happen(Fact("sweep", f"map.{name}"), *found)
    stores.take_in(ledger, {f"{seed:x}/{n}": piece for n, piece in enumerate(pieces)})
    return pieces


def _drops(content: Content, stand: Stand, stream: Rng, lean: float) -> Iterator[Piece]:
    rules = content.rules.gear
    chances = [rules.wave_drop] * stand.waves
    for name, count in sorted(stand.champions.items()):
        for _ in range(count if name in content.monster else 0):
            chances.append(rules.drops.get(content.monster[name].rank, 0))
            yield from gear_rolls.named(content, stream, name, lean)
    for chance in chances:
        yield from gear_rolls.roll(content, stream, lean) if stream.roll() < chance else ()
