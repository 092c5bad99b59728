"""The base pack's promise that each skill of the heroes' side can be told by its look."""

from collections import defaultdict

import pytest

DANGER = "s"


@pytest.fixture(scope="module")
def friendly_skills(content):
    """Those that a hero, a card or a hero's summon can cast, and that hurt or summon."""
    skills, monsters = content.skill, content.monster
    everything = content.model_dump(
        include={"hero", "perk", "enhancement", "set", "buff", "gear", "affix", "counter", "relic"}
    )
    waiting = [name for name, skill in skills.items() if skill.weight and skill.description]
    waiting += _skills_named_in(everything)
    found = {}
    while waiting:
        name = waiting.pop()
        if name not in found:
            found[name] = skill = skills[name]
            waiting += _skills_named_in(skill.model_dump())
            if skill.shape.kind == "summon":
                waiting += monsters[skill.shape.monster].skills
    return {name: skill for name, skill in found.items() if not _is_unseen(skill)}


def _skills_named_in(value):
    if isinstance(value, tuple | list):
        return [name for item in value for name in _skills_named_in(item)]
    if not isinstance(value, dict):
        return []
    keys = ("cast", "basic_attack", "ultimate", "attack")
    own = [value[key] for key in keys if isinstance(value.get(key), str)]
    return own + _skills_named_in(list(value.values()))


def _is_unseen(skill):
    """A pulse that only keeps a status up."""
    has_no_look = skill.look.style == "none" and not skill.look.layers
    return has_no_look and skill.shape.kind == "nova" and not any(skill.damage)


def test_the_heroes_skills_are_all_found(friendly_skills):
    assert {"sword", "slash", "whirlwind", "starfall", "arcing", "reaping"} <= set(friendly_skills)
    assert "hex" not in friendly_skills


def test_no_skill_is_a_bare_shape(friendly_skills):
    assert [name for name, skill in friendly_skills.items() if not skill.look.layers] == []


def test_no_two_skills_share_a_look_even_in_another_colour(friendly_skills):
    by_look = defaultdict(list)
    for name, skill in friendly_skills.items():
        layers = frozenset((layer.sprite, layer.on, layer.place) for layer in skill.look.layers)
        by_look[skill.look.sprite, layers].append(name)

    assert [names for names in by_look.values() if len(names) > 1] == []


def test_no_skill_wears_the_colour_of_danger(content, friendly_skills):
    def is_red(part):
        grids = content.sprite[part.sprite].grids if part.sprite else ()
        return part.colour == DANGER or any(DANGER in grid for grid in grids)

    red = [n for n, s in friendly_skills.items() if any(map(is_red, (s.look, *s.look.layers)))]

    assert red == []
