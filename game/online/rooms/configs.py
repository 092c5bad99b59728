"""The rules of a room's next run: its config in co-op, and whether it is rated in versus."""

from collections.abc import Sequence
from typing import Any

from components.config import ConfigError, RunConfig
from data.content import Content
from game.configs import make_config
from game.online.rooms.messages import Member, RoomSettings, RoomState

_SHARED_FIELDS = {
    "mode", "difficulty", "stage", "map", "depth", "pacts", "anchored", "adaptive", "locked",
    "gear", "honours", "legendary_due", "captive", "extra_roads",
}  # fmt: skip


def shared_options(config: RunConfig) -> dict[str, Any]:
    """The fields of the leader's own config that hold for everyone in the room."""
    return config.model_dump(mode="json", include=_SHARED_FIELDS)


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


def may_be_rated(settings: RoomSettings, members: Sequence[Member]) -> bool:
    """A rated match has the usual rules, and a different account in each seat. The server also
    needs its own release, and no pack that changes play."""
    usual = (settings.mode, settings.seed, settings.seconds) == (None, None, None)
    return usual and len({member.player for member in members if member.player}) == len(members)
