import pytest

from data.loading import load

SKILLS = """
[skill.ring]
name = "Ring"
tags = ["Odd"]
shape = { kind = "nova", radius = 10 }
damage = [10, 20]
range = 50
[skill.heir]
extends = "ring"
[skill.dart]
name = "Dart"
tags = ["odd"]
shape = { kind = "projectile" }
damage = 5
"""


def test_a_tags_patch_reaches_each_entry_with_it_once_in_any_pack(pack, base):
    patch = '[patch.skill."#ODD"]\ndamage.scale = 2\nshape.radius.scale = 3\nrange.scale = 2'

    loaded = load([pack(patch, id="a"), pack(SKILLS, id="z")])

    ring, heir, dart = (loaded.content.skill[f"z:{name}"] for name in ("ring", "heir", "dart"))
    assert ring == heir and (ring.damage, ring.shape.radius, ring.range) == ((20, 40), (30,), 100)
    assert (dart.damage, dart.range) == ((10,), None)
    assert all(loaded.content.skill[name] == skill for name, skill in base.skill.items())
    assert loaded.authors["skill.z:dart"] == ("z", "a") and not loaded.warnings


def test_a_star_patches_every_entry_of_a_kind(pack, base):
    content = load([pack('[patch.monster."*"]\nhealth = { scale = 2 }')]).content

    for name, monster in base.monster.items():
        assert content.monster[name].health == 2 * monster.health


@pytest.mark.slow
@pytest.mark.parametrize(
    ("patch", "line", "message"),
    [
        ('[patch.skill."#odf"]\ndamage = 1', 1, 'no skill has that tag. Did you mean "odd"'),
        ('[patch.skill."#odd"]\nshape.width = 1', 2, "no entry in the group has such a value"),
    ],
)
def test_a_patch_that_changes_nothing_is_warned_of(pack, patch, line, message):
    [warning] = load([pack(patch + SKILLS)]).warnings

    assert warning.line == line and message in warning.message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("patch", "message"),
    [
        ('[patch.skill."#odd"]\ndamge = 1', "content.toml:2: patch.skill.#odd.damge: is not a"),
        ('[patch.wave."#odd"]\nbudget = 1', "content.toml:1: patch.wave.#odd: no wave has tags"),
        ('[patch.stat."*"]\nbase = 1', "content.toml:1: patch.stat.*: [patch.stat] takes only ids"),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(pack, faults, patch, message):
    [fault] = faults(pack(patch + SKILLS))

    assert message in fault
