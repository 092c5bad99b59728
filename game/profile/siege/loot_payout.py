"""Pays a Siege's loot, and records how far it got on its map."""

from collections import Counter
from zlib import crc32

from components.checkpoint import Piece
from game.profile.core.transaction import ProfileTransaction
from game.profile.siege.inventory import add_pieces
from game.profile.store.state import MapRecord, RunEarnings, RunRecord
from game.result import Result
from systems.siege.gear_rolls import merit


def pay_loot(tx: ProfileTransaction, record: RunRecord, paid: RunEarnings) -> list[Piece]:
    """Adds the pieces that the run keeps and has not yet been paid. Returns them, the best
    first."""
    if not (siege := record.result.siege):
        return []
    state = tx.state
    _update_map_record(state.stands.setdefault(siege.map, MapRecord()), record.earned)
    if state.sweep_seed is None:
        state.sweep_seed = crc32(record.id.encode())
    owed = list((Counter(siege.loot) - Counter(paid.loot)).elements())
    owed.sort(key=lambda piece: merit(tx.content, piece), reverse=True)
    add_pieces(tx, {f"{record.id}/{n}": piece for n, piece in enumerate(owed, len(paid.loot))})
    return owed


def without_loot(result: Result) -> Result:
    """The same result, with none of the pieces that it found kept."""
    siege = result.siege and result.siege.model_copy(update={"loot": []})
    return result.model_copy(update={"siege": siege})


def forfeits_loot(record: RunRecord) -> bool:
    """Whether this is a Siege on a seed that the player chose, which keeps no loot."""
    return record.chosen_seed and record.config.map is not None


def _update_map_record(map_record: MapRecord, earned: RunEarnings) -> None:
    map_record.waves = max(map_record.waves, earned.waves)
    if (ticks := earned.cleared_ticks) is not None:
        map_record.ticks = min(ticks, map_record.ticks or ticks)
        map_record.champions = dict(earned.champions)
