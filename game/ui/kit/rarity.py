"""The colours of a card or a relic."""

from data.schema.cards import PerkDef
from data.schema.fields import Entry, Rarity
from data.schema.relics import RelicDef
from game.ui.kit.theme import CURSED, RARITY, RELIC, ColourRamp


def rarity_colours(entry: Entry, rarity: Rarity | None = None) -> ColourRamp:
    if isinstance(entry, PerkDef) and entry.kind == "curse":
        return CURSED
    if isinstance(entry, RelicDef):
        return RELIC
    return RARITY[rarity or getattr(entry, "rarity", "common")]
