import pytest

from game import ConfigError, Start, is_ranked, make_config
from game.testing import Arena
from systems import party
from systems.draft import pool, weights
from systems.waves import wave_plan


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
    dates = [20270000 + 100 * month + day for month in range(1, 7) for day in range(1, 29)]
    days = [make_config(content, mode="daily", seed=date) for date in dates]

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


def test_what_is_locked_never_comes_but_a_starting_skill_still_grows(content):
    locked = ["monster.bat", "skill.fireball", "skill.lightning", "perk.greed"]
    arena = Arena(plain=False, hero="mage", locked=locked)

    assert set(wave_plan.roster("normal", 1)) == {"slime"}
    assert set(pool.legal(party.leader())) & set(locked) == {"skill.fireball"}
    arena.close()


def test_the_assist_eases_the_fight_and_favours_its_build():
    found = []
    for help_ in ({}, {"assist": True, "suggested": "storm"}):
        arena = Arena(**help_)
        found.append(
            (
                arena.stat("damage_taken"),
                *weights.card_weights(party.leader(), ["skill.lightning"]).values(),
            )
        )

    assert found[1][0] < found[0][0] and found[1][1] > found[0][1]


def test_a_run_with_a_time_limit_ends_at_it():
    arena = Arena(seconds=2)
    arena.play(5)

    assert (arena.game.outcome, arena.game.tick) == ("lost", 120)


@pytest.mark.parametrize(
    "help_", [{"assist": True}, {"spots": True}, {"gem_revives": True}, {"locked": ("perk.greed",)}]
)
def test_no_help_comes_into_a_ranked_run(content, help_):
    plain = make_config(content, ranked=True, seed=1)

    assert make_config(content, ranked=True, seed=1, **help_) == plain
    assert not is_ranked(content, plain.model_copy(update=help_))
