import pytest

from data.loading import load, load_content

BOLT = """
[skill.bolt]
name = "Bolt"
shape = { kind = "projectile", pierce = 2, speed = 100 }
damage = [10, 20]
tags = ["one", "two"]
"""


@pytest.mark.slow
def test_extends_merges_tables_replaces_lists_and_replaces_a_shape_of_another_kind(pack):
    text = """
    [skill.fast]
    extends = "bolt"
    shape = { speed = 300 }
    tags = ["three"]
    evolves = { from = "bolt", with = "greed" }
    [skill.round]
    extends = "fast"
    shape = { kind = "nova" }
    """
    skills = load_content([pack(BOLT + text)]).skill

    fast, blast = skills["mod:fast"], skills["mod:round"]
    assert (fast.shape.pierce, fast.shape.speed, fast.tags) == ((2,), 300, ("three",))
    assert (blast.shape.kind, blast.damage, blast.evolves) == ("nova", (10, 20), None)


def test_patches_scale_append_and_drop_even_what_was_left_at_its_default(pack):
    text = """
    [patch.skill."z:bolt"]
    damage = { scale = 1.1 }
    cooldown = { scale = 0.5 }
    shape = { pierce = { scale = 1.4 }, size = { scale = 2 } }
    tags = { append = ["three"], drop = "one" }
    [patch.rules.loot.ranks]
    elite = { scale = 2 }
    """
    content = load_content([pack(text, id="a", requires=["z"]), pack(BOLT, id="z")])

    bolt = content.skill["z:bolt"]
    assert (bolt.damage, bolt.cooldown, bolt.tags) == ((11, 22), (1,), ("two", "three"))
    assert (bolt.shape.pierce, bolt.shape.size) == ((3,), 8)
    assert content.rules.loot.ranks["elite"].scale == 2
    assert content.packs == ("z", "a")


def test_of_two_patches_to_one_field_the_later_wins_with_a_warning(pack):
    text = "[patch.hero.warrior]\nhealth = {}\ntags = {{ append = ['x'] }}"
    loaded = load([pack(text.format(2), id="b"), pack(text.format(1), id="a")])

    [warning] = [fault for fault in loaded.warnings if "warrior" in fault.message]
    assert loaded.content.hero["warrior"].health == 2
    assert warning.line == 2 and '"a" also sets this' in warning.message
    assert '"b" comes later and wins' in warning.message
