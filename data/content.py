"""Everything that the loaded packs say, frozen."""

import hashlib
import json
from functools import cached_property
from typing import Any

from data.schema.art import Sprite
from data.schema.cards import Buff, Build, Card, CardSet, Draft, Enhancement, Perk, Skill
from data.schema.creatures import Hero, Monster, Status, Variant
from data.schema.fields import Cosmetic, Model
from data.schema.night import Difficulty, Innate, Landmark, Mode, Mutator, Pickup, Wave
from data.schema.rules import Rules
from data.schema.stats import Stat, StatRule


class Content(Model):
    """One field for each kind of `[KIND.ID]` table, its entries sorted by id."""

    hero: dict[str, Hero]
    skill: dict[str, Skill]
    perk: dict[str, Perk]
    enhancement: dict[str, Enhancement]
    set: dict[str, CardSet]
    build: dict[str, Build]
    buff: dict[str, Buff]
    status: dict[str, Status]
    innate: dict[str, Innate]
    draft: dict[str, Draft]
    monster: dict[str, Monster]
    variant: dict[str, Variant]
    wave: dict[str, Wave]
    mode: dict[str, Mode]
    difficulty: dict[str, Difficulty]
    mutator: dict[str, Mutator]
    pickup: dict[str, Pickup]
    landmark: dict[str, Landmark]
    stat: dict[Stat, StatRule]
    rules: Rules
    sprite: dict[str, Sprite]
    palette: dict[str, str]
    packs: tuple[str, ...] = ()
    """The ids of the packs loaded after the base, in order."""

    def entry(self, key: str) -> Any:
        """The entry named `KIND.ID`."""
        kind, _, name = key.partition(".")
        return getattr(self, kind)[name]

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every skill, perk and enhancement, by `KIND.ID`."""
        kinds = ("skill", "perk", "enhancement")
        return {f"{k}.{name}": card for k in kinds for name, card in getattr(self, k).items()}

    @cached_property
    def digest(self) -> str:
        """A hash of all that can change a run: text, art and sound are left out."""
        played = {kind: _played(getattr(self, kind)) for kind in _PLAYED}
        return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:16]


_PLAYED = (
    *("hero", "skill", "perk", "enhancement", "set", "build", "buff", "status", "innate", "draft"),
    *("monster", "variant", "wave", "mode", "difficulty", "mutator", "pickup", "landmark", "stat"),
    "rules",
)


def _played(value: Any) -> Any:
    if isinstance(value, Model):
        return {
            name: _played(getattr(value, name))
            for name, field in type(value).model_fields.items()
            if not _cosmetic(field.metadata, field.annotation)
            and getattr(value, name) != field.default
        }
    if isinstance(value, dict):
        return {key: _played(item) for key, item in sorted(value.items())}
    return [_played(item) for item in value] if isinstance(value, tuple) else value


def _cosmetic(metadata: list[Any], annotation: Any) -> bool:
    """An optional field keeps its marks one level down, inside the union."""
    inner = [getattr(part, "__metadata__", ()) for part in getattr(annotation, "__args__", ())]
    return any(Cosmetic() in marks for marks in (metadata, *inner))
