import pytest

from data.loading import load, load_content
from game import Replay, Run, make_config
from game.releases import content_for

SETTINGS = """[settings]
toughness = { kind = "number", name = "Toughness", default = 1, least = 0.5, most = 3 }
shots = { kind = "whole", name = "Shots", default = 2, least = 1, most = 5 }
status = { kind = "choice", name = "Status", default = "burning", choices = ["burning", "own"] }
extra = { kind = "switch", name = "Extra", default = false }
"""
TEXT = """[patch.monster.slime]
health = { scale = { setting = "toughness" } }
[status.own]
name = "Own"
[skill.dart]
name = "Dart"
shape = { kind = "projectile", count = [1, { setting = "shots" }] }
triggers = [{ on = "hit", do = [{ apply = { setting = " Status" } }] }]
[perk.extra]
only_if = { setting = "extra" }
name = "Extra"
[perk.follower]
extends = "extra"
"""


@pytest.fixture
def mod(pack):
    return pack(TEXT, about=SETTINGS)


@pytest.mark.slow
def test_a_setting_stands_in_for_a_factor_an_item_an_id_and_a_switch(mod, base):
    chosen = {"toughness": 2, "shots": 4, "status": "own", "extra": True}

    usual, changed = load([mod]), load_content([mod], {"mod": chosen})

    assert not usual.warnings and not {"mod:extra", "mod:follower"} & usual.content.perk.keys()
    assert changed.monster["slime"].health == 2 * base.monster["slime"].health
    assert changed.skill["mod:dart"].shape.count == (1, 4)
    assert changed.skill["mod:dart"].triggers[0].do[0].apply == "mod:own"
    assert changed.perk["mod:follower"].name == "Extra"


@pytest.mark.slow
def test_a_setting_counts_in_the_digest_only_by_its_effect(pack, base):
    about = SETTINGS.partition("shots")[0]
    mod = pack(TEXT.partition("[status")[0], about=about)

    assert load_content([mod]).digest == base.digest
    assert load_content([mod], {"mod": {"toughness": 2}}).digest != base.digest


@pytest.mark.slow
def test_a_replay_made_with_other_values_names_them(mod):
    tough = load_content([mod], {"mod": {"toughness": 2.5}})
    with Run(tough, make_config(tough)) as run:
        replay = Replay.model_validate_json(Replay.of(run).model_dump_json())

    assert replay.incompatibility(tough) is None
    assert replay.incompatibility(load_content([mod])) == (
        "it was played with other pack settings: toughness of mod was 2.5, and is now 1"
    )
    assert content_for(tough, 1).pack_settings == tough.pack_settings


def test_a_value_that_no_longer_fits_gives_way_to_the_default(mod):
    chosen = {"toughness": float("nan"), "shots": True, "status": "gone", "extra": 1, "old": 3}

    loaded = load([mod], {"mod": chosen})

    defaults = {"toughness": 1, "shots": 2, "status": "burning", "extra": False}
    assert loaded.content.pack_settings == {"mod": defaults}
    assert [warning.line for warning in loaded.warnings] == [7, 8, 9, 10]


def test_a_setting_that_nothing_uses_is_warned_of(pack):
    warnings = load([pack(about=SETTINGS)]).warnings

    assert len(warnings) == 4 and "changes nothing" in warnings[0].message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"shots" }', '"shot" }', "content.toml:7: skill.dart.shape.count.1: pack.toml has no set"),
        ('"shots" }', '"status" }', "content.toml:7: skill.dart.shape.count.1: must be a whole"),
        ('"extra" }', '"shots" }', "content.toml:10: perk.extra.only_if: must be true, false or"),
        ("default = 2", "default = 9", "pack.toml:8: settings.shots: its default must be a whole"),
        ("least = 1, ", "", 'pack.toml:8: settings.shots: needs "least"'),
        ('"switch"', '"swich"', 'pack.toml:10: settings.extra: its kind "swich" is not known'),
        ("extra = {", "Extra = {", "pack.toml:10: settings.Extra: an id is"),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(pack, faults, old, new, message):
    [fault] = faults(pack(TEXT.replace(old, new), about=SETTINGS.replace(old, new)))

    assert message in fault
