"""Optional packs, conflicts, and what a manifest shows to players."""

from io import BytesIO

import pytest
from PIL import Image

from data.loading import load

LIBRARY = """
[skill.bolt]
name = "Bolt"
shape = { kind = "beam" }
[monster.imp]
extends = "slime"
spawn.from_wave = 1
[perk.spare]
name = "Spare"
"""
USER = """
[perk.plain]
name = "Plain"
[skill.child]
extends = "zoo:bolt"
[perk.caster]
name = "Caster"
triggers = [{ on = "dash", do = [{ cast = "child" }] }]
[set.pair]
name = "Pair"
pieces = ["plain", "perk.caster"]
[patch.skill."zoo:bolt"]
damage = 7
[patch.hero.warrior]
skills = { append = ["zoo:bolt"] }
[remove]
perk = ["zoo:spare", "greed"]
[translation.zh.perk.caster]
name = "施法者"
[translation.zh.perk.plain]
name = "普通"
"""


def test_without_an_optional_pack_all_that_needs_it_is_left_out(pack, base):
    loaded = load([pack(USER, about='optional = ["zoo"]')])

    content = loaded.content
    assert not loaded.warnings and content.hero["warrior"] == base.hero["warrior"]
    assert {name for _, name in loaded.left_out} == {"mod:child", "mod:caster", "mod:pair"}
    assert "greed" not in content.perk and content.translated("zh").perk["mod:plain"].name == "普通"


def test_an_optional_pack_loads_first_and_all_then_applies(pack):
    loaded = load([pack(USER, about='optional = ["zoo"]'), pack(LIBRARY, id="zoo")])

    content = loaded.content
    assert content.packs == ("zoo", "mod") and not loaded.warnings and not loaded.left_out
    assert content.skill["mod:child"].damage == (7,) and "zoo:spare" not in content.perk


def test_an_optional_pack_of_another_version_counts_as_absent(pack):
    loaded = load([pack(USER, about='optional = ["zoo>=2"]'), pack(LIBRARY, id="zoo")])

    [warning] = loaded.warnings
    assert warning.line == 6 and "zoo is version 1.0.0" in warning.message
    assert "mod:child" not in loaded.content.skill


def test_packs_that_are_optional_to_each_other_load_in_one_order(pack):
    a, b = pack(id="a", about='optional = ["b"]'), pack(id="b", about='optional = ["a"]')

    assert load([a, b]).content.packs == load([b, a]).content.packs == ("b", "a")


def test_a_conflict_is_a_fault_only_within_its_range(pack, faults):
    mod = pack(about='conflicts = ["other", "zoo<2"]')

    assert faults(mod, pack(id="zoo")) == [
        "mod/pack.toml:6: conflicts.1: mod conflicts with zoo 1.0.0. Disable one of them"
    ]
    assert load([mod, pack(id="zoo", version="2.0")]).content.packs == ("mod", "zoo")


@pytest.mark.slow
def test_a_test_does_not_keep_another_pack_from_removing_what_it_names(pack):
    tested = pack('[test.a]\nsteps = [{ grant = "greed" }, { expect = "gold", is = 0 }]')

    loaded = load([tested, pack('[remove]\nperk = ["greed"]', id="other")])

    assert loaded.removed_by["test.mod:a"] == "other"


def png(width, height):
    file = BytesIO()
    Image.new("RGB", (width, height)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("about", "data", "message"),
    [
        ('picture = "b.png"', png(4, 4), "has no file"),
        ('picture = "a.png"', png(4, 4)[:-25], "not a whole PNG"),
        ('picture = "a.png"', png(2049, 1), "larger than the limit of 2048"),
        ("picture = 3", b"", "must be the path of a file"),
        ('homepage = "my page"', b"", "must be a web address"),
        ('license = "MIT"', b"", '"licence"'),
        ('optional = ["Two words"]', b"", "must be a pack and its versions"),
    ],
    ids=range(7),
)
def test_a_mistake_in_the_manifest_is_reported_at_its_line(pack, faults, about, data, message):
    [fault] = faults(pack(about=about, files={"a.png": data}))

    assert fault.startswith("mod/pack.toml:6: ") and message in fault
