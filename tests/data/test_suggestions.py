import pytest

from data.suggestions import suggest


@pytest.mark.parametrize(
    ("word", "known", "meant"),
    [
        ("helth", "health speed", "health"),
        ("ｗａｒｒｉｏｒ", "mage warrior", "warrior"),
        ("ringer", "piper bells:ringer", "bells:ringer"),
        ("skill.peal", "skill_slots peal", "peal"),
        ("weapon", "season skill", "skill"),
        ("enemy_speed", "move_speed monster_speed", "monster_speed"),
        ("hp", "max_health luck", "max_health"),
        ("bel.png", "cover.png bell.png", "bell.png"),
    ],
)
def test_the_guess_is_what_was_meant(word, known, meant):
    assert suggest(word, known.split(), list_valid=False) == f'Did you mean "{meant}"?'


@pytest.mark.parametrize(
    ("word", "known"), [("toll", "oil"), ("handbell", "yarn_ball"), ("enemy", "scene")]
)
def test_a_word_that_is_like_no_other_gets_only_the_list(word, known):
    assert suggest(word, [known, "x"]) == f"Use one of: {known}, x."
