"""What a Siege brings home."""

from collections import Counter
from zlib import crc32

from components.checkpoint import Piece
from game.profile.core.transaction import ProfileTransaction
from game.profile.siege.inventory import add_pieces
from game.profile.store.state import MapRecord, RunEarnings, RunRecord
from game.result import Result
from systems.siege.gear_rolls import merit


def pay_loot(tx: ProfileTransaction, record: RunRecord, paid: RunEarnings) -> list[Piece]:
    """Gives the pieces that the run keeps and has not been paid before, the best first."""
    if not (siege := record.result.siege):
        return []
    state, earned = tx.state, record.earned
    stand = state.stands.setdefault(siege.map, MapRecord())
    stand.waves = max(stand.waves, earned.waves)
    if (ticks := earned.cleared_ticks) is not None:
        stand.ticks, stand.champions = min(ticks, stand.ticks or ticks), dict(earned.champions)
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
