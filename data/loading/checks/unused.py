"""Finds entries that load, but that a run never meets, or meets where they were not meant."""

import re
from collections.abc import Iterable, Iterator

from data.content import Content
from data.loading.diagnostics import Problem
from data.loading.kinds import NAMED_KINDS
from data.loading.nodes import TomlNode


def unused_warnings(content: Content, documents: Iterable[TomlNode]) -> Iterator[Problem]:
    """`documents` are the modders' files, with the tables that a setting or an absent pack leaves
    out. An id counts as used if they hold it anywhere but in a heading."""
    written = {re.split("[.:]", text.strip().lower())[-1] for text in _texts(documents)}
    for kind in (*NAMED_KINDS, "wave", "sprite", "sound"):
        for name in getattr(content, kind):
            pack, _, bare = name.rpartition(":")
            is_unused = pack and bare.lower() not in written
            if is_unused and (message := _unused_message(content, kind, name)):
                yield (kind, name), message


def _unused_message(content: Content, kind: str, name: str) -> str | None:
    entries, bare = getattr(content, kind), name.rpartition(":")[2]
    entry = entries[name]
    if bare in entries and getattr(entry, "name", "") == getattr(entries[bare], "name", ""):
        return f"is a second {kind} beside the base's. To change that, write [patch.{kind}.{bare}]"
    if kind == "monster" and entry.rank == "normal" and not entry.spawn:
        return "never comes. Give it spawn = { from_wave = 1 }, or name it in a wave or a stage"
    if kind == "wave":
        return "is never played. Name it in the waves of a stage, a map or a mode"
    if kind == "branch":
        return "is never offered. Name it in a tower's branches"
    if kind == "sound" and not entry.on:
        return 'is never played. Give it an event, such as on = "cast"'
    return None


def _texts(nodes: Iterable[TomlNode]) -> Iterator[str]:
    """Yields every text, and every key inside an entry."""
    for node in nodes:
        if isinstance(node.value, str):
            yield node.value
        elif isinstance(node.value, list):
            yield from _texts(node.value)
        elif node.path[:1] != ("translation",):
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
    for form in (*content.tower.values(), *content.branch.values()):
        yield "tower", form.skill
    for monster in content.monster.values():
        in_phases = (skill for phase in monster.phases for skill in phase.skills)
        yield from (("monster", skill) for skill in (*monster.skills, *in_phases))


def language_warnings(content: Content) -> Iterator[Problem]:
    for code, language in content.translation.items():
        usual = re.split("[-_]", code.lower())[0]
        if usual != code and usual in content.translation and not language.name:
            advice = f"To add to {usual}, write [translation.{usual}]. Otherwise give it a name"
            yield ("translation", code), f"is a new language. {advice}"
