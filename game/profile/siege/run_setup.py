"""The fields that a Siege adds to a run's config: its map and depth, the worn gear, and honours."""

from datetime import date

from components.checkpoint import BEST_ROLL, Piece
from components.config import MOST_HONOURS, RunConfig
from data.content import Content
from data.schema.fields import MOST_DEPTH, RARITIES
from game.profile.core.dates import period_key
from game.profile.core.mixed_radix import ChoiceReader, ChoiceWriter
from game.profile.core.scoring import marks_reached
from game.profile.siege.inventory import equipped_items, is_known
from game.profile.store.state import ProfileState

_HONOURS, _DEPTHS, _ROLLS = range(MOST_HONOURS + 1), range(MOST_DEPTH + 1), range(BEST_ROLL + 1)


def config_fields(content: Content, state: ProfileState, day: date) -> dict[str, object]:
    """The player's gear and honours. `make_config` drops both in other modes."""
    gear = tuple(item.piece for item in equipped_items(content, state).values())
    wait = content.progress.armoury.legendary_after
    return {
        "gear": gear,
        "honours": min(_count_honours(content, state, day), MOST_HONOURS),
        "legendary_due": wait is not None and state.pieces_since_legendary >= wait,
    }


def was_finished(state: ProfileState, config: RunConfig) -> bool:
    """Whether this is a Siege on a seed that the player has played to its end before."""
    return config.map is not None and config.seed in state.siege_seeds


def wears_own_gear(content: Content, state: ProfileState, config: RunConfig) -> bool:
    return {item.piece for item in equipped_items(content, state).values()} >= set(config.gear)


def knows_saved_loot(content: Content, config: RunConfig) -> bool:
    """Whether the loaded packs have every piece in the checkpoint that this config resumes."""
    siege = config.start.carried and config.start.carried.siege
    return not siege or all(is_known(content, piece) for piece in siege.loot)


def write_to_code(writer: ChoiceWriter, content: Content, config: RunConfig) -> None:
    """Adds the fields to a challenge code. None ends a list. A weekly seed says it all."""
    if not config.map or content.mode[config.mode].period == "week":
        return
    writer.write(config.map, list(content.map))
    writer.write(config.honours, _HONOURS)
    for piece in config.gear:
        writer.write(piece.gear, [None, *content.gear])
        writer.write(piece.rarity, RARITIES)
        for affix in (*piece.affixes, None):
            writer.write(affix, [None, *content.affix])
    writer.write(None, [None, *content.gear])
    if content.rules_version > 1:
        writer.write(config.depth, _DEPTHS)
        for piece in config.gear:
            writer.write(piece.level, _DEPTHS)
            writer.write_flag(bool(piece.rolls))
            if piece.rolls:
                for _, roll in piece.rolled_affixes:
                    writer.write(roll, _ROLLS)


def read_from_code(reader: ChoiceReader, content: Content, mode: str) -> dict[str, object]:
    if not content.mode[mode].siege or content.mode[mode].period == "week":
        return {}
    map_id, honours, pieces = reader.read(list(content.map)), reader.read(_HONOURS), []
    while gear := reader.read([None, *content.gear]):
        rarity, affixes = reader.read(RARITIES), []
        while affix := reader.read([None, *content.affix]):
            affixes.append(affix)
        pieces.append(Piece(gear=gear, rarity=rarity, affixes=tuple(affixes)))
    depth = 0
    if content.rules_version > 1:
        depth = reader.read(_DEPTHS)
        pieces = [_read_level_and_rolls(reader, piece) for piece in pieces]
    return {"map": map_id, "honours": honours, "gear": tuple(pieces), "depth": depth}


def _read_level_and_rolls(reader: ChoiceReader, piece: Piece) -> Piece:
    level = reader.read(_DEPTHS)
    rolls = tuple(reader.read(_ROLLS) for _ in piece.affixes) if reader.read_flag() else ()
    return piece.model_copy(update={"level": level, "rolls": rolls})


def _count_honours(content: Content, state: ProfileState, day: date) -> int:
    """One for each mark reached on a board of kills."""
    honours = 0
    for name, board in content.board.items():
        if board.by == "kills":
            kills = sum(state.kills.get(period_key(content, name, day), {}).values())
            honours += len(marks_reached(board, kills))
    return honours
