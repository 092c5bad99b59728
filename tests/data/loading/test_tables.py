"""Ids, `extends`, patches and removals."""

import pytest

from data.loading import load, load_content

BOLT = """
[skill.bolt]
name = "Bolt"
shape = { kind = "projectile", pierce = 2, speed = 100 }
damage = [10, 20]
tags = ["one", "two"]
"""


@pytest.fixture(scope="module")
def base(content):
    return content


def test_the_base_has_no_warnings():
    assert load().warnings == ()


def test_a_bare_id_is_the_packs_own_entry_and_else_the_bases(pack, base):
    text = """
    [monster.slime]
    extends = "slime"
    health = 7
    [wave.w]
    budget = 5
    mix = { slime = 1, "base:slime" = 2, bat = 3 }
    """
    content = load_content([pack(text, id="a"), pack(text, id="b")])

    assert content.wave["a:w"].mix == {"a:slime": 1, "slime": 2, "bat": 3}
    assert content.monster["b:slime"].health == 7
    assert content.monster["slime"] == base.monster["slime"]


def test_cards_are_held_as_kind_and_full_id(pack):
    text = BOLT + '[perk.p]\nname = "P"\nconflicts = ["greed", "bolt", "skill.bolt", "perk.mod:p"]'

    conflicts = load_content([pack(text)]).perk["mod:p"].conflicts

    assert conflicts == ("perk.greed", "skill.mod:bolt", "skill.mod:bolt", "perk.mod:p")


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


def test_extends_sees_a_later_packs_patch_but_not_the_spawn(pack):
    child = pack('[monster.child]\nextends = "slime"', id="a")
    loaded = load([pack("[patch.monster.slime]\nhealth = 77", id="z"), child])

    monster = loaded.content.monster["a:child"]
    assert (monster.health, monster.spawn) == (77, None)
    assert loaded.authors["monster.slime"] == ("base", "z")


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


def test_removing_what_the_base_lists_drops_the_mentions_and_what_they_make_impossible(pack, base):
    piece = next(key for s in base.set.values() for key in s.pieces if key.startswith("perk."))
    catalyst = next(skill.evolves.catalyst for skill in base.skill.values() if skill.evolves)
    gone = {"greed", piece.removeprefix("perk."), catalyst}
    keys = {f"perk.{name}" for name in gone}

    content = load_content([pack(f"[remove]\nperk = {sorted(gone)}")])

    assert content.perk.keys() == base.perk.keys() - gone
    assert list(content.set) == [name for name, s in base.set.items() if keys.isdisjoint(s.pieces)]
    assert not any(s.evolves and s.evolves.catalyst in gone for s in content.skill.values())
    assert not any(f'"{key}"' in content.model_dump_json() for key in keys)


@pytest.mark.parametrize(
    "use",
    [
        "[patch.perk.greed]\nweight = 2",
        '[perk.more]\nextends = "greed"',
        '[perk.less]\nname = "L"\nconflicts = ["greed"]',
    ],
)
def test_removing_what_another_pack_uses_names_both(pack, faults, use):
    [line] = faults(pack('[remove]\nperk = ["greed"]', id="taker"), pack(use, id="user"))

    assert line.startswith("user/content.toml:")
    assert '"user" needs perk.greed, which "taker" removes at taker/content.toml:2' in line


def test_what_hangs_on_a_removed_entry_goes_and_what_it_unlocked_opens(pack, base):
    legendary = next(name for name, gear in base.gear.items() if gear.boss)
    quest = next(name for name, quest in base.quest.items() if quest.after)
    first, second = sorted(base.map, key=lambda name: base.map[name].order)[:2]
    text = f"""
    [remove]
    monster = ["{base.gear[legendary].boss}"]
    achievement = ["{base.quest[quest].after}"]
    map = ["{first}"]
    """

    content = load_content([pack(text)])

    assert legendary not in content.gear and quest not in content.quest
    assert content.map.keys() == base.map.keys() - {first}
    assert base.map[second].unlock and not content.map[second].unlock


def test_removing_what_the_base_needs_says_what_needs_it(pack, faults, base):
    found = faults(pack(f'[remove]\ndraft = ["{base.rules.levels.draft}"]'))

    assert any("mod/content.toml:2" in line and "rules.levels.draft" in line for line in found)


def test_translations_merge_and_leave_the_digest_alone(pack, base):
    first = pack('[translation.xx]\nname = "Xx"\nphrases = { Play = "1" }', id="a")
    second = pack('[translation.xx]\nphrases = { Quit = "2" }\nperk.greed.name = "3"', id="b")

    content = load_content([first, second]).translated("xx")

    assert content.translation["xx"].phrases == {"Play": "1", "Quit": "2"}
    assert content.cards["perk.greed"].name == "3"
    assert content.perk["greed"].description == base.perk["greed"].description
    assert content.digest == base.digest


def test_a_translation_of_text_since_rewritten_is_set_aside(pack):
    old = pack('[translation.xx.perk.greed]\nname = "1"\ndescription = "2"', id="a")
    new = pack('[patch.perk.greed]\ndescription = "New."', id="b")

    greed = load_content([old, new]).translated("xx").perk["greed"]

    assert (greed.name, greed.description) == ("1", "New.")


def test_only_what_can_change_a_run_changes_the_digest(pack, base):
    looks = pack('[patch.monster.slime]\nname = "Goo"\nsprite = "bat"', id="a")
    numbers = pack("[patch.monster.slime]\nhealth = 999", id="b")

    assert load_content([looks]).digest == base.digest != load_content([numbers]).digest


def test_order_is_inherited_only_where_runs_and_goals_depend_on_it(pack, base):
    parents = {"hero": "mage", "mode": "survival", "map": "mill_road"}
    parents |= {"tower": "arrow", "difficulty": "hard"}
    text = "".join(f'[{kind}.a]\nextends = "{name}"\n' for kind, name in parents.items())

    content = load_content([pack(text)])

    assert content.hero["mod:a"].order == content.mode["mod:a"].order == 100
    assert content.map["mod:a"].order == 100
    assert content.tower["mod:a"].order == base.tower["arrow"].order
    assert content.difficulty["mod:a"].order == base.difficulty["hard"].order
