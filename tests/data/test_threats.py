import pytest

from data.matchups import good_against, poor_against
from data.schema.fields import THREATS
from data.threats import chief_monsters, threats_of
from game import load_content


@pytest.mark.parametrize(
    ("monster", "threats"),
    [
        ("slime", {}),
        ("ironclad", {"armour": 0.95}),
        ("rune_monk", {"ward": 0.85}),
        ("gargoyle", {"flight": 1}),
        ("lamp_thief", {"speed": 92}),
        ("shaman", {"healing": 0.25 / 3.5}),
        ("moss_troll", {"healing": 0.2}),
        ("tunneller", {"burrowing": 4 / 5.2}),
        ("grave_worm", {"burrowing": 1.2 / 8.2}),
        ("wall_breaker", {"breaking": 1}),
        ("catapult", {"bombarding": 10}),
    ],
)
def test_threats_follow_from_a_monsters_keys(content, monster, threats):
    assert threats_of(content, content.monster[monster]) == pytest.approx(threats)


def test_towers_answer_every_threat_but_bombardment_and_none_more_than_three(content):
    answers = [good_against(content, tower) for tower in content.tower.values()]

    assert {threat for good in answers for threat in good} == set(THREATS) - {"bombarding"}
    assert max(map(len, answers)) <= 3


def test_no_tower_or_branch_hits_both_through_armour_and_in_the_air(content):
    for form in (*content.tower.values(), *content.branch.values()):
        if "armour" in good_against(content, form):
            assert "flight" in poor_against(content, form), form.name


def test_a_maps_chief_monsters_are_those_with_counters(content):
    assert set(chief_monsters(content, "barrow_hill", "siege")[:2]) == {"tunneller", "rune_monk"}


def test_what_foils_a_tower_follows_from_its_skill(content):
    assert poor_against(content, content.tower["fire"]) == ["ward", "flight"]
    assert poor_against(content, content.tower["mortar"]) == ["armour", "flight", "speed"]
    assert poor_against(content, content.tower["banner"]) == []


def test_a_tower_that_extends_another_does_not_take_its_branches(pack):
    content = load_content([pack('[tower.sling]\nextends = "arrow"\nname = "Sling"', "sling")])

    assert content.tower["sling:sling"].branches == ()
