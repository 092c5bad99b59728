import pytest

from data.content import Content
from data.schema.cards import PerkDef, SkillDef
from game.testing import Arena


@pytest.fixture
def arena_with(content):
    """Makes arenas with extra `perks` and `skills`, written as a pack would write them."""
    made = []

    def make(perks=(), skills=(), **config):
        fields = {field: getattr(content, field) for field in Content.model_fields}
        for kind, model, tables in (("perk", PerkDef, perks), ("skill", SkillDef, skills)):
            fields[kind] = fields[kind] | {
                name: model.model_validate({"name": name, **table})
                for name, table in dict(tables).items()
            }
        made.append(Arena(Content.model_construct(**fields), **config))
        return made[-1]

    yield make
    for arena in made:
        arena.close()


@pytest.fixture
def holding(arena_with):
    """An arena whose hero holds one perk, made of these fields."""

    def make(level=1, skills=(), **fields):
        arena = arena_with({"made": {"max_stacks": 5, **fields}}, skills)
        arena.grant("perk.made", level)
        return arena

    return make
