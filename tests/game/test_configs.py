import pytest

from game import ConfigError, Start, is_ranked, make_config


@pytest.mark.parametrize(
    ("fields", "ranked"),
    [
        ({}, True),
        ({"hero": "mage", "anchored": True}, True),
        ({"mode": "daily"}, True),
        ({"mode": "horde"}, False),
        ({"difficulty": "easy"}, False),
        ({"custom": True}, False),
        ({"mutators": ["giants"]}, False),
        ({"banned": ["perk.greed"]}, False),
        ({"grants": [("perk.greed", 1)]}, False),
        ({"start": Start(wave=2)}, False),
    ],
)
def test_ranked_is_computed_from_the_config(content, fields, ranked):
    assert is_ranked(content, make_config(content, ranked=True, **fields)) == ranked


def test_a_usual_run_is_not_ranked_but_a_daily_always_is(content):
    assert not is_ranked(content, make_config(content))
    assert is_ranked(content, make_config(content, mode="daily"))


def test_the_date_sets_a_dailys_hero_and_mutators(content):
    days = [make_config(content, mode="daily", seed=20270101 + day) for day in range(28)]

    assert {day.hero for day in days} == set(content.hero)
    assert all(len(set(day.mutators)) == 2 for day in days)
    assert (
        make_config(content, mode="daily", seed=20270101, hero="mage", difficulty="easy") == days[0]
    )


def test_ids_may_come_in_any_case_with_stray_spaces(content):
    assert make_config(content, hero=" Mage ").hero == "mage"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hero": "mgae"}, 'did you mean "mage"'),
        ({"grants": [("perk.gred", 1)]}, 'did you mean "perk.greed"'),
        ({"grants": [("skill.fireball", 6)]}, "levels 1 to 5"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_config_says_what_is_wrong(content, fields, message):
    with pytest.raises(ConfigError, match=message):
        make_config(content, **fields)
