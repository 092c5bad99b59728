"""Pays a Siege's loot, and records how far it got on its map."""

from collections import Counter
from zlib import crc32

from components.checkpoint import Piece
from game.profile.core.transaction import ProfileTransaction
from game.profile.siege.depth_records import record_clear
from game.profile.siege.inventory import add_pieces
from game.profile.store.state import MapRecord, RunEarnings, RunRecord
from game.result import Result
from systems.siege.gear_rolls import is_named, merit

SEEDS_REMEMBERED = 1000


def pay_loot(tx: ProfileTransaction, record: RunRecord, paid: RunEarnings) -> list[Piece]:
    """Adds the pieces that the run keeps and has not yet been paid. Returns them, the best
    first."""
    mode, state = tx.content.mode.get(record.config.mode), tx.state
    if not (siege := record.result.siege) or (mode and mode.period):
        return []
    if record.config.seed not in state.siege_seeds:
        state.siege_seeds = [*state.siege_seeds, record.config.seed][-SEEDS_REMEMBERED:]
    if record.earned.cleared_ticks is not None:
        record_clear(tx.content, state, record)
    _update_map_record(state.stands.setdefault(siege.map, MapRecord()), record.earned)
    if state.sweep_seed is None:
        state.sweep_seed = crc32(record.id.encode())
    owed = list((Counter(siege.loot) - Counter(paid.loot)).elements())
    owed.sort(key=lambda piece: merit(tx.content, piece), reverse=True)
    add_pieces(tx, {f"{record.id}/{n}": piece for n, piece in enumerate(owed, len(paid.loot))})
    lucky = any(is_named(tx.content, piece) for piece in owed)
    state.pieces_since_legendary = 0 if lucky else state.pieces_since_legendary + len(owed)
    return owed


def without_loot(result: Result) -> Result:
    """The same result, with none of the pieces that it found kept."""
    siege = result.siege and result.siege.model_copy(update={"loot": []})
    return result.model_copy(update={"siege": siege})


def forfeits_loot(record: RunRecord) -> bool:
    """Whether this is a Siege on a seed that the player knew, which keeps no loot."""
    return record.chosen_seed and record.config.map is not None


def _update_map_record(map_record: MapRecord, earned: RunEarnings) -> None:
    map_record.waves = max(map_record.waves, earned.waves)
    if (ticks := earned.cleared_ticks) is not None:
        map_record.ticks = min(ticks, map_record.ticks or ticks)
        map_record.champions = dict(earned.champions)
