"""Reads and changes the stored gear. An item whose pack is not loaded is kept, but ignored."""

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
    """Whether the loaded packs have this piece's gear and all its affixes."""
    return piece.gear in content.gear and all(name in content.affix for name in piece.affixes)


def available_items(content: Content, state: ProfileState) -> dict[str, InventoryItem]:
    """The items that the loaded packs know, by id, the oldest first."""
    return {name: item for name, item in state.items.items() if is_known(content, item.piece)}


def equipped_items(content: Content, state: ProfileState) -> dict[Slot, InventoryItem]:
    return items_by_slot(content, state, state.equipped)


def items_by_slot(
    content: Content, state: ProfileState, ids: Mapping[str, str]
) -> dict[Slot, InventoryItem]:
    """The usable items among these, which are given by slot."""
    return {
        slot: item
        for slot in SLOTS
        if (item := state.items.get(ids.get(slot, "")))
        and is_known(content, item.piece)
        and content.gear[item.piece.gear].slot == slot
    }


def salvageable_items(content: Content, state: ProfileState) -> list[InventoryItem]:
    """The items that are not worn, locked, in an outfit or waiting on a reforging."""
    in_use = {name for worn in (state.equipped, *state.outfits.values()) for name in worn.values()}
    items = available_items(content, state).values()
    return [item for item in items if not (item.locked or item.offer or item.id in in_use)]


def salvage_value(content: Content, items: Iterable[InventoryItem]) -> int:
    return sum(content.progress.armoury.salvage.get(item.piece.rarity, 0) for item in items)


def add_pieces(tx: ProfileTransaction, pieces: Mapping[str, Piece]) -> None:
    """Adds pieces under these ids. If the armoury overflows, the weakest items are salvaged, the
    newest first."""
    content, state = tx.content, tx.state
    state.items |= {name: InventoryItem(id=name, piece=piece) for name, piece in pieces.items()}
    excess = min(len(available_items(content, state)) - content.progress.armoury.room, len(pieces))
    if excess > 0:
        newest_first = salvageable_items(content, state)[::-1]
        worst_first = sorted(newest_first, key=lambda item: gear_rolls.merit(content, item.piece))
        salvaged = [state.items.pop(item.id) for item in worst_first[:excess]]
        tx.log("overflow", pieces=[item.piece.model_dump() for item in salvaged])
        tx.pay("overflow", "", Reward(gold=salvage_value(content, salvaged)))


def codex_keys(content: Content, piece: Piece) -> set[str]:
    """The codex entries that finding this piece reveals."""
    named = [f"gear.{piece.gear}"] if content.gear[piece.gear].named else []
    return {*named, *(f"affix.{name}" for name in piece.affixes)}


def piece_event(on: GoalEvent, content: Content, piece: Piece) -> CountedEvent:
    """An event about a piece, tagged with its rarity and slot."""
    gear = content.gear[piece.gear]
    tags = [piece.rarity, gear.slot, *(["named"] if gear.named else [])]
    return CountedEvent(on, f"gear.{piece.gear}", tags=tags)
