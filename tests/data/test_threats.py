import pytest

from data.matchups import good_against, poor_against
from data.schema.fields import THREATS
from data.threats import threats_of
from game import load_content


@pytest.mark.parametrize(
    ("monster", "threats"),
    [
        ("slime", {}),
        ("ironclad", {"armour": 0.75}),
        ("rune_monk", {"ward": 0.85}),
        ("gargoyle", {"flight": 1}),
        ("lamp_thief", {"speed": 92}),
        ("shaman", {"healing": 0.25 / 3.5}),
        ("moss_troll", {"healing": 0.2}),
        ("tunneller", {"burrowing": 4 / 5.2}),
        ("grave_worm", {"burrowing": 1.2 / 8.2}),
        ("wall_breaker", {"breaking": 1}),
    ],
)
def test_threats_follow_from_a_monsters_keys(content, monster, threats):
    assert threats_of(content, content.monster[monster]) == pytest.approx(threats)


def test_every_threat_has_an_answer_and_no_tower_answers_more_than_three(content):
    answers = [good_against(content, tower) for tower in content.tower.values()]

    assert {threat for good in answers for threat in good} == set(THREATS)
    assert max(map(len, answers)) <= 3


def test_what_foils_a_tower_follows_from_its_skill(content):
    assert poor_against(content, content.tower["fire"]) == ["ward", "flight"]
    assert poor_against(content, content.tower["mortar"]) == ["armour", "flight", "speed"]
    assert poor_against(content, content.tower["banner"]) == []


def test_a_tower_that_extends_another_does_not_take_its_branches(pack):
    content = load_content([pack('[tower.sling]\nextends = "arrow"\nname = "Sling"', "sling")])

    assert content.tower["sling:sling"].branches == ()
