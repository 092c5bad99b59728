"""The player's record on each Siege map, and sweeps: a cleared map's loot, paid for in stamina."""

from typing import Literal, NamedTuple

from components.checkpoint import Piece
from components.ecs.rng import Rng
from data.content import Content
from data.schema.fields import in_order
from data.schema.progress.rules import SweepRules
from game.profile.core.context import ProfileContext
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction, RewardNotice
from game.profile.core.unlocks import is_hidden, owns, unlock_rules
from game.profile.siege import inventory, stars
from game.profile.siege.depth_records import richest_quality
from game.profile.siege.stars import Star
from game.profile.store.state import MapRecord, ProfileState, Stamina
from systems.siege import gear_rolls

SweepBlocker = Literal["uncleared", "full", "tired"]


class MapStatus(NamedTuple):
    map: str
    locked: bool
    waves: int
    """The most waves that the player has held on it."""
    ticks: int | None
    """The fastest clear, or None if it is not cleared."""


class StarUnlocks(NamedTuple):
    stars: int
    keys: list[str]
    """Secret maps are left out."""


class StaminaStatus(NamedTuple):
    points: int
    maximum: int
    next_at: float | None
    """When the next point returns. None if it is full."""


class SweepResult(NamedTuple):
    pieces: list[Piece]
    """The best first."""
    notices: list[RewardNotice]


class SiegeMaps:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def statuses(self) -> list[MapStatus]:
        """Every map in order, apart from secret ones that are still locked."""
        content, state = self._context.content, self._context.state
        statuses = []
        for name in in_order(content.map):
            key, map_record = f"map.{name}", state.stands.get(name) or MapRecord()
            if not is_hidden(content, state, key):
                statuses.append(
                    MapStatus(
                        name, not owns(content, state, key), map_record.waves, map_record.ticks
                    )
                )
        return statuses

    def stars(self, name: str, difficulty: str) -> set[Star]:
        return stars.held(self._context.content, self._context.state, name, difficulty)

    def star_count(self) -> int:
        """Over every map and difficulty."""
        return stars.total(self._context.content, self._context.state)

    def next_star_unlocks(self) -> StarUnlocks | None:
        """What the fewest further stars would open."""
        content, state = self._context.content, self._context.state
        needed = {
            key: unlock.goal.count
            for key, unlock in unlock_rules(content).items()
            if unlock.goal and unlock.goal.on == "star" and key not in state.owned
        }
        if not needed:
            return None
        count = min(needed.values())
        keys = [key for key in needed if needed[key] == count]
        return StarUnlocks(count, [key for key in keys if not is_hidden(content, state, key)])

    def stamina(self) -> StaminaStatus:
        rules = self._context.content.progress.sweeps
        stamina = _recovered(rules, self._context.state.stamina, self._context.clock())
        next_at = stamina.since + rules.seconds if stamina.spent else None
        return StaminaStatus(rules.stamina - stamina.spent, rules.stamina, next_at)

    def sweep_blocker(self, name: str) -> SweepBlocker | None:
        """Why this map cannot be swept now, or None. `full` is the armoury, and `tired` is
        stamina."""
        return _sweep_blocker(
            self._context.content, self._context.state, name, self._context.clock()
        )

    def sweep(self, name: str) -> SweepResult | None:
        """Rolls the loot of the map's last clear again, at the quality of its best. Returns
        None if there is a `sweep_blocker`."""
        pieces, notices = self._context.change_returning_notices(lambda tx: _sweep(tx, name))
        return None if pieces is None else SweepResult(pieces, notices)


def _recovered(rules: SweepRules, stamina: Stamina, now: float) -> Stamina:
    """The stamina after the points that have returned by now."""
    spent, since = min(stamina.spent, rules.stamina), min(stamina.since, now)
    returned = int((now - since) // rules.seconds)
    if returned >= spent:
        return Stamina(spent=0, since=now)
    return Stamina(spent=spent - returned, since=since + returned * rules.seconds)


def _sweep_blocker(
    content: Content, state: ProfileState, name: str, now: float
) -> SweepBlocker | None:
    rules, map_record = content.progress.sweeps, state.stands.get(name) or MapRecord()
    if (
        name not in content.map
        or map_record.ticks is None
        or not owns(content, state, f"map.{name}")
    ):
        return "uncleared"
    if len(inventory.available_items(content, state)) >= content.progress.armoury.room:
        return "full"
    left = rules.stamina - _recovered(rules, state.stamina, now).spent
    return "tired" if left < rules.price else None


def _sweep(tx: ProfileTransaction, name: str) -> list[Piece] | None:
    content, state, rules = tx.content, tx.state, tx.content.progress.sweeps
    if _sweep_blocker(content, state, name, tx.now):
        return None
    state.stamina = _recovered(rules, state.stamina, tx.now)
    state.stamina.spent += rules.price
    seed = state.sweep_seed = (state.sweep_seed or 0) + 1
    record, worn = state.stands[name], inventory.equipped_items(content, state).values()
    quality = richest_quality(content, name, record, [item.piece for item in worn])
    pieces = list(
        gear_rolls.roll_clear(content, Rng(seed), quality, record.waves, record.champions)
    )
    pieces.sort(key=lambda piece: gear_rolls.merit(content, piece), reverse=True)
    tx.discover({key for piece in pieces for key in inventory.codex_keys(content, piece)})
    found = (inventory.piece_event("find", content, piece) for piece in pieces)
    tx.count(CountedEvent("sweep", f"map.{name}"), *found)
    inventory.add_pieces(tx, {f"{seed:x}/{n}": piece for n, piece in enumerate(pieces)})
    return pieces
