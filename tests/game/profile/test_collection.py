import pytest

from game import ConfigError
from tests.game.profile.staging import finish_run


def test_heroes_cost_what_the_design_says(profile):
    heroes = ("mage", "archer", "paladin", "necromancer")

    assert profile.collection.owns("hero.warrior")
    assert [profile.collection.unlock_options(f"hero.{h}").gold for h in heroes] == [
        1000,
        2000,
        3000,
        5000,
    ]


def test_two_copies_cannot_spend_the_same_gold(launch):
    one = launch()
    finish_run(one, gold=5000)
    other = launch()

    assert one.collection.buy("hero.mage")
    assert not other.collection.buy("hero.archer")
    assert not other.collection.buy("hero.mage")
    assert other.gold == 1500


def test_each_difficulty_opens_when_the_one_before_is_cleared(profile):
    for now, then in [("easy", "normal"), ("normal", "hard"), ("hard", "hell")]:
        finish_run(profile, 10, difficulty=now)
        with pytest.raises(ConfigError, match="locked"):
            profile.runs.config(difficulty=then)
        finish_run(profile, 10, outcome="won", difficulty=now)

    assert profile.runs.config(difficulty="hell").difficulty == "hell"


def test_an_unlock_joins_the_next_run_and_the_results_show_the_nearest(profile):
    before = set(profile.runs.config().locked)

    summary = finish_run(profile, wave=4, kills=2999)

    assert before - set(profile.runs.config().locked) == {"monster.toad", "perk.bounty"}
    assert summary.nearest[:3] == ("perk.hunters_mark", 2999, 3000)


def test_only_what_is_owned_and_fits_can_be_worn(profile):
    collection = profile.collection
    finish_run(profile, kills=1_500_000)
    unskinned = collection.sprite("warrior")

    assert not collection.wear("hero.warrior", "skin.royal_guard")
    assert collection.buy("skin.royal_guard")
    assert not collection.wear("hero.mage", "skin.royal_guard")
    assert collection.wear("hero.warrior", "skin.royal_guard")
    assert collection.sprite("warrior") != unskinned


def test_every_colour_that_a_skin_swaps_is_in_its_hero(content):
    for name, skin in content.skin.items():
        for hero in skin.heroes:
            assert set(skin.swap) <= set(
                "".join(content.sprite[content.hero[hero].sprite].grids)
            ), name
