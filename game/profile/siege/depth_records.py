"""How deep the player has been on each map, and what that opens."""

from collections.abc import Iterable

from components.checkpoint import Piece
from data.content import Content
from data.schema.fields import MOST_DEPTH
from game.profile.core.context import ProfileContext
from game.profile.store.state import MapRecord, ProfileState, RunRecord
from systems.siege import gear_rolls
from systems.siege.gear_rolls import DropQuality


class DepthRecords:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def deepest_open(self, map_id: str) -> int:
        """0 until the map is cleared, and then one more than its deepest clear."""
        return deepest_open(self._context.state, map_id)


def deepest_open(state: ProfileState, map_id: str) -> int:
    record = state.stands.get(map_id)
    return min(record.depth + 1, MOST_DEPTH) if record and record.ticks is not None else 0


def record_clear(content: Content, state: ProfileState, run: RunRecord) -> None:
    """Opens the next depth. A challenge code may lend any depth and gear, so a chosen seed opens
    only the one that is next, and improves no sweep."""
    name, difficulty, depth = run.config.map or "", run.config.difficulty, run.config.depth
    record = state.stands.setdefault(name, MapRecord())
    if depth <= deepest_open(state, name):
        record.depth = max(record.depth, depth)
    if run.chosen_seed or name not in content.map or difficulty not in content.difficulty:
        return
    new = gear_rolls.drop_quality(content, name, difficulty, depth)
    old = richest_quality(content, name, record)
    if not record.richest or (new.level, new.luck) > (old.level, old.luck):
        record.richest = difficulty, depth


def richest_quality(
    content: Content, map_id: str, record: MapRecord, worn: Iterable[Piece] = ()
) -> DropQuality:
    """That of the drops of the map's best clear."""
    difficulty, depth = record.richest or ("", 0)
    difficulty = (
        difficulty if difficulty in content.difficulty else content.rules.defaults.difficulty
    )
    return gear_rolls.drop_quality(content, map_id, difficulty, depth, worn)


def highest_item_level(content: Content, state: ProfileState) -> int:
    """The highest that any clear has dropped."""
    records = ((name, record) for name, record in state.stands.items() if name in content.map)
    return max((richest_quality(content, *pair).level for pair in records), default=0)
