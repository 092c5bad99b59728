"""Everything that the loaded packs say, frozen."""

import hashlib
import json
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator

from data.introspection import attribute_names, spec_of
from data.releases import RULES_VERSION
from data.schema.cards import (
    BuffDef,
    BuildDef,
    CardDef,
    CardSetDef,
    DraftDef,
    EnhancementDef,
    PerkDef,
    Recipe,
    SkillDef,
)
from data.schema.counters import CounterDef
from data.schema.creatures import HeroDef, MonsterDef, SpawnDef, StatusDef, VariantDef
from data.schema.fields import Cosmetic, Model, Shared
from data.schema.loot import LandmarkDef, PickupDef
from data.schema.modes import DifficultyDef, InnateDef, ModeDef, MutatorDef
from data.schema.pack_settings import SettingValues
from data.schema.pack_tests import PackTestDef
from data.schema.pacts import PactDef
from data.schema.presentation.art import Hex, Ink, SpriteDef
from data.schema.presentation.ending import EndingBeatDef
from data.schema.presentation.scene import SceneDef
from data.schema.presentation.sound import MusicDef, SoundDef
from data.schema.presentation.translation import Translation, Wording
from data.schema.progress.calendar import BoardDef, EventDef, SeasonDef
from data.schema.progress.goals import AchievementDef, HintDef, QuestDef
from data.schema.progress.hold import BuildingDef, ResidentDef
from data.schema.progress.rules import ProgressRules, TipDef
from data.schema.progress.talk import ChapterDef, RemarkDef
from data.schema.progress.wardrobe import FrameDef, SkinDef, TitleDef
from data.schema.relics import RelicDef
from data.schema.rules import Rules
from data.schema.siege.depths import DepthRuleDef
from data.schema.siege.gear import AffixDef, GearDef, GearSetDef
from data.schema.siege.maps import MapDef
from data.schema.siege.towers import BranchDef, TowerDef
from data.schema.stage import StageDef
from data.schema.stats import ADDED_STATS, Stat, StatDef
from data.schema.versus import SendDef
from data.schema.waves import WaveDef

NOT_KINDS = ("packs", "pack_paths", "pack_settings", "pack_versions", "rules_version")
"""The fields of `Content` that the loader fills, and no pack does."""


def _missing_stats(given: dict[Stat, StatDef]) -> dict[Stat, StatDef]:
    return {name: usual for name, usual in ADDED_STATS.items() if name not in given}


class Content(Model):
    """One field for each kind of `[KIND.ID]` table, its entries sorted by id.

    A kind that cannot change a run is marked `Cosmetic`, which keeps it out of the digest.
    """

    hero: dict[str, HeroDef]
    skill: dict[str, SkillDef]
    perk: dict[str, PerkDef]
    enhancement: dict[str, EnhancementDef]
    set: dict[str, CardSetDef]
    build: dict[str, BuildDef]
    buff: dict[str, BuffDef]
    status: dict[str, StatusDef]
    innate: dict[str, InnateDef]
    draft: dict[str, DraftDef]
    monster: dict[str, MonsterDef]
    variant: dict[str, VariantDef]
    wave: dict[str, WaveDef]
    mode: dict[str, ModeDef]
    difficulty: dict[str, DifficultyDef]
    mutator: dict[str, MutatorDef]
    pickup: dict[str, PickupDef]
    landmark: dict[str, LandmarkDef]
    map: dict[str, MapDef]
    tower: dict[str, TowerDef]
    gear: dict[str, GearDef]
    affix: dict[str, AffixDef]
    gear_set: dict[str, GearSetDef] = {}
    depth_rule: dict[str, DepthRuleDef] = {}
    counter: dict[str, CounterDef] = {}
    stage: dict[str, StageDef] = {}
    relic: dict[str, RelicDef] = {}
    branch: dict[str, BranchDef] = {}
    resident: dict[str, ResidentDef] = {}
    pact: dict[str, PactDef] = {}
    send: dict[str, SendDef] = {}
    stat: Annotated[
        dict[Stat, StatDef], AfterValidator(lambda given: given | _missing_stats(given))
    ]
    rules: Rules
    achievement: Annotated[dict[str, AchievementDef], Cosmetic()]
    quest: Annotated[dict[str, QuestDef], Cosmetic()]
    building: Annotated[dict[str, BuildingDef], Cosmetic()] = {}
    event: Annotated[dict[str, EventDef], Cosmetic()]
    season: Annotated[dict[str, SeasonDef], Cosmetic()]
    board: Annotated[dict[str, BoardDef], Cosmetic()]
    skin: Annotated[dict[str, SkinDef], Cosmetic()]
    title: Annotated[dict[str, TitleDef], Cosmetic()]
    frame: Annotated[dict[str, FrameDef], Cosmetic()]
    hint: Annotated[dict[str, HintDef], Cosmetic()]
    tip: Annotated[dict[str, TipDef], Cosmetic()]
    ending_beat: Annotated[dict[str, EndingBeatDef], Cosmetic()] = {}
    remark: Annotated[dict[str, RemarkDef], Cosmetic()] = {}
    chapter: Annotated[dict[str, ChapterDef], Cosmetic()] = {}
    progress: Annotated[ProgressRules, Cosmetic()]
    sprite: Annotated[dict[str, SpriteDef], Cosmetic()]
    scene: Annotated[dict[str, SceneDef], Cosmetic()]
    palette: Annotated[dict[Ink, Hex], Cosmetic(), Shared()]
    sound: Annotated[dict[str, SoundDef], Cosmetic()]
    music: Annotated[dict[str, MusicDef], Cosmetic()]
    translation: Annotated[dict[str, Translation], Cosmetic(), Shared()]
    test: Annotated[dict[str, PackTestDef], Cosmetic()] = {}
    packs: Annotated[tuple[str, ...], Cosmetic()] = ()
    """The ids of the packs loaded after the base, in order."""
    pack_paths: Annotated[tuple[Path, ...], Cosmetic()] = ()
    """Where those packs were read from."""
    pack_versions: Annotated[dict[str, str], Cosmetic()] = {}
    """The version of each of those packs."""
    pack_settings: Annotated[SettingValues, Cosmetic()] = {}
    """The values that those packs' settings had. The digest holds only what they changed."""
    rules_version: Annotated[int, Cosmetic()] = RULES_VERSION
    """The rules that it plays by: older ones, if its base is an earlier release's."""

    def entry(self, key: str) -> Any:
        """The entry named `KIND.ID`."""
        kind, _, name = key.partition(".")
        return getattr(self, kind)[name]

    def mode_on(self, mode: str, stage: str | None) -> ModeDef:
        """The mode as it is played on a stage, which may have waves of its own."""
        usual, waves = self.mode[mode], self.stage[stage].waves if stage else ()
        if not waves:
            return usual
        return usual.model_copy(
            update={"waves": waves, "clear_wave": usual.clear_wave and len(waves)}
        )

    def admits(self, stage: str | None, monster: str) -> bool:
        """Whether the monster may come on that stage, or in a run with none."""
        kind, place = self.monster[monster], self.stage.get(stage or "")
        if place and (monster in place.monsters or monster in place.bosses):
            return True
        if kind.spawn and kind.spawn.stages:
            return stage in kind.spawn.stages if stage else kind.spawn.off_stage
        has_rival = place and any(self.monster[boss].rank == kind.rank for boss in place.bosses)
        if has_rival and any(monster in other.bosses for other in self.stage.values()):
            return False
        return not (place and place.only_own)

    def spawns_on(self, stage: str | None) -> dict[str, SpawnDef]:
        """The monsters that join that stage's waves by themselves, and when each does."""
        listed = self.stage[stage].monsters if stage else ()
        return {
            name: kind.spawn or SpawnDef()
            for name, kind in self.monster.items()
            if (kind.spawn or kind.rank != "normal" or (name in listed and not kind.chaff))
            and self.admits(stage, name)
        }

    @cached_property
    def cards(self) -> dict[str, CardDef]:
        """Every skill, perk and enhancement, by `KIND.ID`."""
        kinds = ("skill", "perk", "enhancement")
        return {f"{k}.{name}": card for k in kinds for name, card in getattr(self, k).items()}

    @cached_property
    def recipes(self) -> list[Recipe]:
        return [
            Recipe(skill.evolves.skill_key, skill.evolves.perk_key, f"skill.{name}")
            for name, skill in self.skill.items()
            if skill.evolves
        ]

    @cached_property
    def digest(self) -> str:
        """A hash of all that can change a run: text, art and sound are left out.

        Released replays hold it, so the way in which it is worked out never changes."""
        fields = _gameplay_fields(self)
        for name, usual in ADDED_STATS.items():
            if fields["stat"][name] == _gameplay_fields(usual):
                del fields["stat"][name]
        return hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:16]

    def translated(self, language: str) -> "Content":
        """The same content, with the names and descriptions that this language has."""
        if language not in self.translation:
            return self
        kinds = {kind: getattr(self, kind) for kind in Content.model_fields}
        for kind, wordings in self.translation[language].entries.items():
            kinds[kind] = {
                name: _reworded(entry, wordings[name]) if name in wordings else entry
                for name, entry in kinds[kind].items()
            }
        return Content.model_construct(**kinds)


def _reworded(entry: Model, wording: Wording) -> Model:
    update = wording.model_dump(exclude={"phases", "steps"}, exclude_none=True)
    if isinstance(entry, EnhancementDef) and wording.name:
        update["names"] = wording.names or {}  # A translated name beats untranslated ones.
    if isinstance(entry, MonsterDef):
        titles = dict(enumerate(wording.phases))
        update["phases"] = tuple(
            phase.model_copy(update={"title": titles.get(index, phase.title)})
            for index, phase in enumerate(entry.phases)
        )
    if wording.lines and isinstance(entry, ChapterDef):
        texts = dict(enumerate(wording.lines))
        update["lines"] = tuple(
            line.model_copy(update={"text": texts.get(index, line.text)})
            for index, line in enumerate(entry.lines)
        )
    if isinstance(entry, BuildingDef):
        lines = dict(enumerate(wording.steps))
        update["steps"] = tuple(
            step.model_copy(update={"description": lines.get(index, step.description)})
            for index, step in enumerate(entry.steps)
        )
    return entry.model_copy(update=update)


def _gameplay_fields(value: Any) -> Any:
    """Defaults are left out, so that a new field does not change the digest of old content."""
    if isinstance(value, Model):
        given = (
            (key, getattr(value, name), default)
            for key, name, default in _gameplay_field_names(type(value))
        )
        return {key: _gameplay_fields(item) for key, item, default in given if item != default}
    if isinstance(value, dict):
        return {key: _gameplay_fields(item) for key, item in sorted(value.items())}
    return [_gameplay_fields(item) for item in value] if isinstance(value, tuple) else value


@cache
def _gameplay_field_names(model: type[Model]) -> list[tuple[str, str, Any]]:
    """The key, attribute and default of each field that can change a run."""
    return [
        (key, name, model.model_fields[name].default)
        for key, name in attribute_names(model).items()
        if Cosmetic() not in spec_of(model).fields[key].markers
    ]
