"""Makes the config of a room's co-op run."""

from typing import Any

from components.config import ConfigError, RunConfig
from data.content import Content
from game.configs import make_config
from game.online.rooms.messages import RoomState


def party_config(content: Content, state: RoomState) -> RunConfig:
    """From the leader's options, then the room's settings, then each member's loadout. Raises
    `ConfigError`."""
    first, *others = (member.loadout for member in state.members)
    fields: dict[str, Any] = {
        **state.options,
        **state.settings.model_dump(include={"mode", "seed", "seconds"}, exclude_none=True),
        "hero": first.hero,
        "weapon": first.weapon,
        "party": [one.hero for one in others],
        "party_weapons": [one.weapon for one in others],
        # One player's gems and adverts cannot pay for a run that all share.
        "gem_revives": False,
        "spots": False,
    }
    if "content" in fields or not isinstance(fields.get("mode") or "", str):
        raise ConfigError("the room's options are not those of a run")
    if state.settings.seed is not None:
        fields["custom"] = True
    return make_config(content, **fields)
