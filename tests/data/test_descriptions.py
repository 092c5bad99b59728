import pytest

from data.descriptions import TextSpan, describe, format_stat_value
from data.loading import load_content
from data.schema.cards import PerkDef, SkillDef
from data.schema.creatures import StatusDef

PERK = {
    "name": "{weight}",
    "modifiers": [
        {"stat": "max_health", "value": -0.15},
        {"stat": "defence", "op": "add", "value": [5, 12]},
        {"stat": "crit_chance", "op": "add", "value": 0.025},
        {"stat": "pierce", "op": "override", "value": 3},
        {"stat": "attack", "op": "add", "value": 0.1, "per": "defence", "most": 2},
    ],
    "triggers": [
        {
            "on": "hit",
            "chance": [0.1, 0.2],
            "do": [
                {"cast": "zap"},
                {"apply": "numb"},
                {"gain": "health", "amount": 0.02, "of": "max_health"},
                {"gain": "gold", "amount": 4},
            ],
        }
    ],
}


@pytest.fixture(scope="module")
def content():
    zap = SkillDef(name="Zap", shape={"kind": "nova"}, damage=[10, 25])
    numb = StatusDef(name="Numb", seconds=1.5, modifiers=[{"stat": "move_speed", "value": -0.3}])
    return load_content().model_copy(update={"skill": {"zap": zap}, "status": {"numb": numb}})


@pytest.mark.parametrize(
    ("path", "at_level_two"),
    [
        ("modifiers.0.value", "30%"),
        ("modifiers.1.value", "12"),
        ("modifiers.2.value", "5%"),
        ("modifiers.3.value", "3"),
        ("modifiers.4.value", "20%"),
        ("modifiers.4.most", "200%"),
        ("triggers.0.chance", "20%"),
        ("triggers.0.do.0.cast", "Zap"),
        ("triggers.0.do.0.cast.damage", "25"),
        ("triggers.0.do.0.cast.shape.radius", "40"),
        ("triggers.0.do.1.seconds", "1.5"),
        ("triggers.0.do.1.apply.modifiers.0.value", "30%"),
        ("triggers.0.do.2.amount", "2%"),
        ("triggers.0.do.3.amount", "4"),
        ("name", "{weight}"),
    ],
)
def test_a_placeholder_is_filled_and_highlighted(content, path, at_level_two):
    perk = PerkDef(**PERK, description=f"a {{ {{{path}}}.")

    assert describe(content, perk, level=2) == [
        TextSpan("a { ", False),
        TextSpan(at_level_two, True),
        TextSpan(".", False),
    ]


def test_stats_are_shown_as_their_rule_says(content):
    assert format_stat_value(content, "crit_chance", 0.125) == "12.5%"
    assert format_stat_value(content, "max_health", 200.0) == "200"
    assert format_stat_value(content, "max_health", 1200.0) == "1,200"
