"""The codex: which entries it lists, and what the player has seen of each."""

from typing import NamedTuple

from data.content import Content
from data.schema.cards import Recipe
from game.profile.core.unlocks import is_hidden, owns
from game.profile.store.state import ProfileState
from systems.draft.owned_cards import bound_skills

CODEX_KINDS = (
    "hero", "skill", "perk", "enhancement", "set", "monster", "relic", "buff", "landmark",
    "stage", "map", "tower", "branch", "gear", "affix",
)  # fmt: skip


class CodexEntry(NamedTuple):
    """An entry of the codex. Show one that is not `met` as a silhouette."""

    key: str
    met: bool
    picked: bool
    locked: bool
    recipes: tuple[Recipe, ...]
    """The evolutions that it is part of."""


def codex_entries(content: Content, state: ProfileState) -> dict[str, list[CodexEntry]]:
    def entry(key: str) -> CodexEntry:
        own_recipes = tuple(recipe for recipe in content.recipes if key in recipe)
        locked = not owns(content, state, key)
        return CodexEntry(key, key in state.met, key in state.picked, locked, own_recipes)

    return {kind: [entry(key) for key in _codex_keys(content, state, kind)] for kind in CODEX_KINDS}


def _codex_keys(content: Content, state: ProfileState, kind: str) -> list[str]:
    """Leaves out unmet summons, skills that are never cards, ordinary gear and secret maps."""
    entries = getattr(content, kind)
    if kind == "skill":
        bound = bound_skills(content)
        dealt = (name for name, skill in entries.items() if skill.weight or skill.evolves)
        names = [name for name in dealt if f"skill.{name}" not in bound]
    elif kind == "monster":
        listed = _horde_monsters(content)
        names = [
            name
            for name, monster in entries.items()
            if monster.spawn
            or monster.rank != "normal"
            or name in listed
            or f"monster.{name}" in state.met
        ]
    elif kind == "gear":
        names = [name for name, gear in entries.items() if gear.named]
    else:
        names = [name for name in entries if not is_hidden(content, state, f"{kind}.{name}")]
    return [f"{kind}.{name}" for name in names]


def _horde_monsters(content: Content) -> set[str]:
    """The monsters that a stage or a wave names, which need no `spawn`."""
    names = {name for stage in content.stage.values() for name in stage.horde.chaff}
    for wave in content.wave.values():
        names.update(wave.floor_mix, (group.monster for group in wave.groups))
    return names
