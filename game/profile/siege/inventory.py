"""The pieces that a profile holds. One whose pack is away is kept, and is left out of all this."""

from collections.abc import Iterable, Mapping

from components.checkpoint import Piece
from data.content import Content
from data.schema.progress.goals import GoalEvent, Reward
from data.schema.siege.gear import SLOTS, Slot
from game.profile.core.goals import CountedEvent
from game.profile.core.transaction import ProfileTransaction
from game.profile.store.state import InventoryItem, ProfileState
from systems.siege import gear_rolls


def is_known(content: Content, piece: Piece) -> bool:
    return piece.gear in content.gear and all(name in content.affix for name in piece.affixes)


def available_items(content: Content, state: ProfileState) -> dict[str, InventoryItem]:
    """By id, the oldest first."""
    return {name: item for name, item in state.items.items() if is_known(content, item.piece)}


def equipped_items(content: Content, state: ProfileState) -> dict[Slot, InventoryItem]:
    return {
        slot: item
        for slot in SLOTS
        if (item := state.items.get(state.equipped.get(slot, "")))
        and is_known(content, item.piece)
        and content.gear[item.piece.gear].slot == slot
    }


def salvageable_items(content: Content, state: ProfileState) -> list[InventoryItem]:
    """Those that may be salvaged."""
    items, wearing = available_items(content, state).values(), state.equipped.values()
    return [item for item in items if not item.locked and item.id not in wearing]


def salvage_value(content: Content, items: Iterable[InventoryItem]) -> int:
    return sum(content.progress.armoury.salvage.get(item.piece.rarity, 0) for item in items)


def add_pieces(tx: ProfileTransaction, pieces: Mapping[str, Piece]) -> None:
    """What there is no room for is salvaged: the commonest, and of those the newest."""
    content, state = tx.content, tx.state
    state.items |= {name: InventoryItem(id=name, piece=piece) for name, piece in pieces.items()}
    over = min(len(available_items(content, state)) - content.progress.armoury.room, len(pieces))
    if over > 0:
        newest = salvageable_items(content, state)[::-1]
        order = sorted(newest, key=lambda item: gear_rolls.merit(content, item.piece))
        gone = [state.items.pop(item.id) for item in order[:over]]
        tx.note("overflow", pieces=[item.piece.model_dump() for item in gone])
        tx.pay("overflow", "", Reward(gold=salvage_value(content, gone)))


def codex_keys(content: Content, piece: Piece) -> set[str]:
    """The pages of the codex that it fills."""
    named = [f"gear.{piece.gear}"] if content.gear[piece.gear].boss else []
    return {*named, *(f"affix.{name}" for name in piece.affixes)}


def piece_event(on: GoalEvent, content: Content, piece: Piece) -> CountedEvent:
    gear = content.gear[piece.gear]
    tags = [piece.rarity, gear.slot, *(["named"] if gear.boss else [])]
    return CountedEvent(on, f"gear.{piece.gear}", tags=tags)
