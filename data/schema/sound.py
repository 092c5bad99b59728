"""Effects and music."""

from typing import Literal

Cue = Literal[
    "focus", "confirm", "back", "denied", "pause", "draft", "reroll", "banish",
    "deal_common", "deal_uncommon", "deal_rare", "deal_epic", "deal_legendary",
    "chest_glow", "chest_open", "shop", "countdown", "low_health", "unlock", "build",
]  # fmt: skip
Mood = Literal["menu", "battle", "boss"]
