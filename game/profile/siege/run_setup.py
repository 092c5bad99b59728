"""The fields that a Siege adds to a run's config: its map, the worn gear, and honours."""

from datetime import date

from components.config import MOST_HONOURS, RunConfig
from data.content import Content
from data.schema.fields import RARITIES
from game.profile.core.dates import period_key
from game.profile.core.mixed_radix import ChoiceReader, ChoiceWriter
from game.profile.core.scoring import marks_reached
from game.profile.siege.inventory import equipped_items, is_known
from game.profile.store.state import ProfileState

_HONOURS = range(MOST_HONOURS + 1)


def config_fields(content: Content, state: ProfileState, day: date) -> dict[str, object]:
    """The player's gear and honours. `make_config` drops both in other modes."""
    gear = tuple(item.piece for item in equipped_items(content, state).values())
    return {"gear": gear, "honours": min(_count_honours(content, state, day), MOST_HONOURS)}


def wears_own_gear(content: Content, state: ProfileState, config: RunConfig) -> bool:
    return {item.piece for item in equipped_items(content, state).values()} >= set(config.gear)


def knows_saved_loot(content: Content, config: RunConfig) -> bool:
    """Whether the loaded packs have every piece in the checkpoint that this config resumes."""
    siege = config.start.carried and config.start.carried.siege
    return not siege or all(is_known(content, piece) for piece in siege.loot)


def write_to_code(writer: ChoiceWriter, content: Content, config: RunConfig) -> None:
    """Adds the fields to a challenge code. None ends a list."""
    if not config.map:
        return
    writer.write(config.map, list(content.map))
    writer.write(config.honours, _HONOURS)
    for piece in config.gear:
        writer.write(piece.gear, [None, *content.gear])
        writer.write(piece.rarity, RARITIES)
        for affix in (*piece.affixes, None):
            writer.write(affix, [None, *content.affix])
    writer.write(None, [None, *content.gear])


def read_from_code(reader: ChoiceReader, content: Content, mode: str) -> dict[str, object]:
    if not content.mode[mode].siege:
        return {}
    map_id, honours, pieces = reader.read(list(content.map)), reader.read(_HONOURS), []
    while gear := reader.read([None, *content.gear]):
        rarity, affixes = reader.read(RARITIES), []
        while affix := reader.read([None, *content.affix]):
            affixes.append(affix)
        pieces.append({"gear": gear, "rarity": rarity, "affixes": tuple(affixes)})
    return {"map": map_id, "honours": honours, "gear": tuple(pieces)}


def _count_honours(content: Content, state: ProfileState, day: date) -> int:
    """One for each mark reached on a board of kills."""
    honours = 0
    for name, board in content.board.items():
        if board.by == "kills":
            kills = sum(state.kills.get(period_key(content, name, day), {}).values())
            honours += len(marks_reached(board, kills))
    return honours
