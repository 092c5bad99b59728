import pytest

from data.loading import load_content


@pytest.mark.slow
def test_removing_what_the_base_lists_drops_the_references_and_what_they_make_impossible(
    pack, base
):
    piece = next(key for s in base.set.values() for key in s.pieces if key.startswith("perk."))
    catalyst = next(skill.evolves.catalyst for skill in base.skill.values() if skill.evolves)
    gone = {"greed", piece.removeprefix("perk."), catalyst}
    keys = {f"perk.{name}" for name in gone}

    content = load_content([pack(f"[remove]\nperk = {sorted(gone)}")])

    assert content.perk.keys() == base.perk.keys() - gone
    assert list(content.set) == [name for name, s in base.set.items() if keys.isdisjoint(s.pieces)]
    assert not any(s.evolves and s.evolves.catalyst in gone for s in content.skill.values())
    assert not any(f'"{key}"' in content.model_dump_json() for key in keys)


@pytest.mark.slow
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


def test_what_depends_on_a_removed_entry_goes_and_what_it_unlocked_opens(pack, base):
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


def test_a_removed_monster_takes_its_scripted_groups_and_leaves_their_waves(pack, base):
    gone = "husk"

    content = load_content([pack(f'[remove]\nmonster = ["{gone}"]')])

    assert any(group.monster == gone for wave in base.wave.values() for group in wave.groups)
    assert content.mode["survival"].waves == base.mode["survival"].waves
    for name, wave in base.wave.items():
        assert content.wave[name].groups == tuple(g for g in wave.groups if g.monster != gone)


def test_a_landmark_loses_only_the_action_that_names_a_removed_skill(pack, base):
    """Release 1 let a pack remove it, before any landmark cast it."""
    content = load_content([pack('[remove]\nskill = ["spirit_wolves"]')])

    kept = [do for do in base.landmark["captive"].do if getattr(do, "cast", "") != "spirit_wolves"]
    assert list(content.landmark["captive"].do) == kept != []
