"""Everything that the loaded packs say, frozen."""

import hashlib
import json
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from data.forms import attributes, form_of
from data.releases import RULES_VERSION
from data.schema.cards import Buff, Build, Card, CardSet, Draft, Enhancement, Perk, Skill
from data.schema.creatures import Hero, Monster, Status, Variant
from data.schema.fields import Cosmetic, Model, Shared
from data.schema.looks.art import Hex, Ink, Sprite
from data.schema.looks.scene import Scene
from data.schema.looks.sound import Music, Recipe
from data.schema.looks.translation import Translation
from data.schema.night import Difficulty, Innate, Landmark, Mode, Mutator, Pickup, Wave
from data.schema.progress.calendar import Board, Festival, Season
from data.schema.progress.goals import Achievement, Hint, Quest
from data.schema.progress.rules import ProgressRules, Tip
from data.schema.progress.wardrobe import Frame, Skin, Title
from data.schema.rules import Rules
from data.schema.siege.gear import Affix, Gear
from data.schema.siege.maps import Map
from data.schema.siege.towers import Tower
from data.schema.stats import Stat, StatRule

NOT_KINDS = ("packs", "pack_paths", "rules_version")
"""The fields of `Content` that the loader fills, and no pack does."""


class Content(Model):
    """One field for each kind of `[KIND.ID]` table, its entries sorted by id.

    A kind that cannot change a run is marked `Cosmetic`, which keeps it out of the digest.
    """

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
    map: dict[str, Map]
    tower: dict[str, Tower]
    gear: dict[str, Gear]
    affix: dict[str, Affix]
    stat: dict[Stat, StatRule]
    rules: Rules
    achievement: Annotated[dict[str, Achievement], Cosmetic()]
    quest: Annotated[dict[str, Quest], Cosmetic()]
    event: Annotated[dict[str, Festival], Cosmetic()]
    season: Annotated[dict[str, Season], Cosmetic()]
    board: Annotated[dict[str, Board], Cosmetic()]
    skin: Annotated[dict[str, Skin], Cosmetic()]
    title: Annotated[dict[str, Title], Cosmetic()]
    frame: Annotated[dict[str, Frame], Cosmetic()]
    hint: Annotated[dict[str, Hint], Cosmetic()]
    tip: Annotated[dict[str, Tip], Cosmetic()]
    progress: Annotated[ProgressRules, Cosmetic()]
    sprite: Annotated[dict[str, Sprite], Cosmetic()]
    scene: Annotated[dict[str, Scene], Cosmetic()]
    palette: Annotated[dict[Ink, Hex], Cosmetic(), Shared()]
    sound: Annotated[dict[str, Recipe], Cosmetic()]
    music: Annotated[dict[str, Music], Cosmetic()]
    translation: Annotated[dict[str, Translation], Cosmetic(), Shared()]
    packs: Annotated[tuple[str, ...], Cosmetic()] = ()
    """The ids of the packs loaded after the base, in order."""
    pack_paths: Annotated[tuple[Path, ...], Cosmetic()] = ()
    """Where those packs were read from."""
    rules_version: Annotated[int, Cosmetic()] = RULES_VERSION
    """The rules that it plays by: older ones, if its base is an earlier release's."""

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
        """A hash of all that can change a run: text, art and sound are left out.

        Released replays hold it, so the way in which it is worked out never changes."""
        return hashlib.sha256(json.dumps(_played(self)).encode()).hexdigest()[:16]

    def translated(self, language: str) -> "Content":
        """The same content, with the names and descriptions that this language has."""
        if language not in self.translation:
            return self
        kinds = {kind: getattr(self, kind) for kind in Content.model_fields}
        for kind, wordings in self.translation[language].entries.items():
            kinds[kind] = {
                name: entry.model_copy(update=wordings[name].model_dump(exclude_none=True))
                if name in wordings
                else entry
                for name, entry in kinds[kind].items()
            }
        return Content.model_construct(**kinds)


def _played(value: Any) -> Any:
    """Defaults are left out, so that a new field does not change the digest of old content."""
    if isinstance(value, Model):
        given = ((key, getattr(value, name), usual) for key, name, usual in _in_play(type(value)))
        return {key: _played(item) for key, item, usual in given if item != usual}
    if isinstance(value, dict):
        return {key: _played(item) for key, item in sorted(value.items())}
    return [_played(item) for item in value] if isinstance(value, tuple) else value


@cache
def _in_play(model: type[Model]) -> list[tuple[str, str, Any]]:
    """The key, attribute and default of each field that can change a run."""
    return [
        (key, name, model.model_fields[name].default)
        for key, name in attributes(model).items()
        if Cosmetic() not in form_of(model).fields[key].marks
    ]
