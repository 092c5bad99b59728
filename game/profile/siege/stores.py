"""The pieces that a profile holds. One whose pack is away is kept, and is left out of all this."""

from collections.abc import Iterable, Mapping

from components.checkpoint import Piece
from data.content import Content
from data.schema.progress.goals import GoalEvent, Reward
from data.schema.siege.gear import SLOTS, Slot
from game.profile.ledger.aims import Fact
from game.profile.ledger.ledger import Ledger
from game.profile.store.state import Item, State
from systems.siege import gear_rolls


def is_known(content: Content, piece: Piece) -> bool:
    return piece.gear in content.gear and all(name in content.affix for name in piece.affixes)


def at_hand(content: Content, state: State) -> dict[str, Item]:
    """By id, the oldest first."""
    return {name: item for name, item in state.items.items() if is_known(content, item.piece)}


def worn(content: Content, state: State) -> dict[Slot, Item]:
    return {
        slot: item
        for slot in SLOTS
        if (item := state.items.get(state.equipped.get(slot, "")))
        and is_known(content, item.piece)
        and content.gear[item.piece.gear].slot == slot
    }


def spare(content: Content, state: State) -> list[Item]:
    """Those that may be salvaged."""
    items, wearing = at_hand(content, state).values(), state.equipped.values()
    return [item for item in items if not item.locked and item.id not in wearing]


def worth(content: Content, items: Iterable[Item]) -> int:
    return sum(content.progress.armoury.salvage.get(item.piece.rarity, 0) for item in items)


def take_in(ledger: Ledger, pieces: Mapping[str, Piece]) -> None:
    """What there is no room for is salvaged: the commonest, and of those the newest."""
    content, state = ledger.content, ledger.state
    state.items |= {name: Item(id=name, piece=piece) for name, piece in pieces.items()}
    over = min(len(at_hand(content, state)) - content.progress.armoury.room, len(pieces))
    if over > 0:
        newest = spare(content, state)[::-1]
        order = sorted(newest, key=lambda item: gear_rolls.merit(content, item.piece))
        gone = [state.items.pop(item.id) for item in order[:over]]
        ledger.note("overflow", pieces=[item.piece.model_dump() for item in gone])
        ledger.pay("overflow", "", Reward(gold=worth(content, gone)))


def keys_of(content: Content, piece: Piece) -> set[str]:
    """The pages of the codex that it fills."""
    named = [f"gear.{piece.gear}"] if content.gear[piece.gear].boss else []
    return {*named, *(f"affix.{name}" for name in piece.affixes)}


def piece_fact(on: GoalEvent, content: Content, piece: Piece) -> Fact:
    gear = content.gear[piece.gear]
    tags = [piece.rarity, gear.slot, *(["named"] if gear.boss else [])]
    return Fact(on, f"gear.{piece.gear}", tags=tags)
