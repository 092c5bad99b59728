"""What holds for every skill that any hero can be dealt."""

from collections import Counter
from contextlib import closing

import pytest

from components.choices import Answer
from game.testing import Arena, base_content
from systems.draft import owned_cards, pool

SKILLS = base_content().skill
DEALT = [
    name
    for name, skill in SKILLS.items()
    if skill.weight
    and not (skill.evolves or skill.requires)
    and f"skill.{name}" not in owned_cards.bound_skills(base_content())
]
RECIPES = {name: s.evolves for name, s in SKILLS.items() if s.evolves and s.evolves.base in DEALT}


def test_forty_skills_each_have_one_evolution():
    assert len(DEALT) >= 40
    assert sorted(recipe.base for recipe in RECIPES.values()) == sorted(DEALT)


def test_catalysts_can_be_dealt_and_none_serves_more_than_two_skills(content):
    uses = Counter(recipe.catalyst for recipe in RECIPES.values())

    assert [name for name in uses if not content.perk[name].weight] == []
    assert max(uses.values()) <= 2


def test_an_anchored_hero_can_finish_every_recipe_but_the_glaives(content):
    """That one was released with a catalyst that needs movement."""
    with closing(Arena(anchored=True)) as arena:
        legal = pool.legal(arena.view.hero)
    recipes = [recipe for recipe in RECIPES.values() if f"skill.{recipe.base}" in legal]

    assert "skill.hatchets" in legal and "skill.firewalk" not in legal
    assert [one.base for one in recipes if content.perk[one.catalyst].needs_movement] == ["glaive"]


def hurts_a_crowd(name, **config):
    """Whether it deals damage within four seconds, with monsters all about the hero."""
    with closing(Arena(**config)) as arena:
        arena.view.position.x = -120
        for x in range(-150, 90, 30):
            for y in (-40, 0, 40):
                arena.spawn("slime", x, y, health=1e6, attack=0)
        arena.grant(f"skill.{name}")
        arena.press(move_y=20)
        for _ in range(40):
            arena.play(0.1)
            if arena.choice:
                arena.answer(Answer("leave"))
            if arena.view.damage.dealt.get(f"skill.{name}"):
                return True
            if arena.game.tick > 60:
                arena.press()
    return False


@pytest.mark.slow
@pytest.mark.parametrize("name", [*DEALT, *RECIPES])
def test_it_works_in_a_siege_and_wherever_it_is_dealt_anchored(name):
    assert hurts_a_crowd(name, mode="siege")
    assert SKILLS[name].needs_movement or hurts_a_crowd(name, stage="open_field", anchored=True)
