"""Finds entries that load, but that a run never meets, or meets where they were not meant."""

import re
from collections.abc import Iterable, Iterator

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.nodes import TomlNode
from data.schema.creatures import MonsterDef
from data.schema.fields import Model
from data.schema.presentation.sound import SoundDef

_NEVER_MET = {
    "monster": "never comes. Give it spawn = { from_wave = 1 }, or name it in a wave or a stage",
    "wave": "is never played. Name it in the waves of a stage, a map or a mode",
    "branch": "is never offered. Name it in a tower's branches",
    "sound": 'is never played. Give it an event, such as on = "cast"',
}


def unused_warnings(content: Content, documents: Iterable[TomlNode]) -> Iterator[Problem]:
    """`documents` are the modders' files, with the tables that a setting or an absent pack leaves
    out. An id counts as used if they hold it anywhere but in a heading."""
    written = {re.split("[.:]", text.strip().lower())[-1] for text in _texts(documents)}
    for kind in ("monster", "wave", "branch", "sound", "sprite"):
        entries = getattr(content, kind)
        for name, entry in entries.items():
            pack, _, bare = name.rpartition(":")
            if not pack or bare.lower() in written or _comes_by_itself(entry):
                continue
            if bare in entries:
                advice = f"To change the base's, write [patch.{kind}.{bare}]"
                yield (kind, name), f"is a new {kind}, which nothing uses. {advice}"
            elif kind in _NEVER_MET:
                yield (kind, name), _NEVER_MET[kind]


def _comes_by_itself(entry: Model) -> bool:
    if isinstance(entry, MonsterDef):
        return entry.spawn is not None or entry.rank != "normal"
    return isinstance(entry, SoundDef) and entry.on is not None


def _texts(nodes: Iterable[TomlNode]) -> Iterator[str]:
    """Yields every key inside an entry, and every text but a name, which may equal its id."""
    for node in nodes:
        if node.path[-1:] == ("name",) or node.path[:1] == ("translation",):
            continue
        if isinstance(node.value, str):
            yield node.value
        elif isinstance(node.value, list):
            yield from _texts(node.value)
        else:
            yield from node.table if len(node.path) > 1 else ()
            yield from _texts(node.table.values())


def dealt_by_mistake_warnings(content: Content) -> Iterator[Problem]:
    """A skill is a card unless it says otherwise, even if it was written for a monster."""
    for_heroes = {
        skill for hero in content.hero.values() for skill in (*hero.skills, *hero.attacks)
    }
    for owner, name in _skills_of_others(content):
        if "weight" not in content.skill[name].model_fields_set and name not in for_heroes:
            advice = "Add weight = 0, or weight = 1 if that is meant"
            yield ("skill", name), f"is a {owner}'s, and drafts deal it to heroes too. {advice}"


def _skills_of_others(content: Content) -> Iterator[tuple[str, str]]:
    yield from (("tower", tower.skill) for tower in content.tower.values())
    yield from (("tower", branch.skill) for branch in content.branch.values())
    for monster in content.monster.values():
        in_phases = (skill for phase in monster.phases for skill in phase.skills)
        yield from (("monster", skill) for skill in (*monster.skills, *in_phases))


def language_warnings(content: Content) -> Iterator[Problem]:
    for code, language in content.translation.items():
        usual = re.split("[-_]", code.lower())[0]
        if usual != code and usual in content.translation and not language.name:
            advice = f"To add to {usual}, write [translation.{usual}]. Otherwise give it a name"
            yield ("translation", code), f"is a new language. {advice}"
