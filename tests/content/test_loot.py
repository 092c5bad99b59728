"""How much Siege adds, and that it leaves Survival's pool alone."""

import pytest

from data.descriptions import describe
from data.schema.siege.gear import SLOTS
from game.testing import Arena
from systems import party
from systems.draft import pool


def dealable(arena):
    arena.game.enter()
    kinds = pool.by_kind(party.leader(), arena.content.draft["level"], pool.legal(party.leader()))
    return {key for keys in kinds.values() for key in keys}


def requiring(content, *tags):
    return {key for key, card in content.cards.items() if set(tags) & set(card.requires)}


def words(content, entry, grade):
    return "".join(span.text for span in describe(content, entry, grade))


def test_each_tower_brings_the_common_perks_and_one_of_its_own(content):
    common = requiring(content, "tower")
    assert len(common) >= 6
    for name in content.tower:
        arena = Arena(mode="siege")
        before = dealable(arena)
        arena.build(name)
        added = dealable(arena) - before
        assert added > common and added - common == requiring(content, f"{name}_tower")
        arena.close()


def test_only_the_engineer_is_dealt_his_skills(content):
    his = {f"skill.{name}" for name in content.hero["engineer"].skills}
    heroes = [name for name in content.hero if his & dealable(Arena(hero=name, plain=False))]
    assert heroes == ["engineer"]


@pytest.mark.parametrize("slot", SLOTS)
def test_each_slot_has_its_gear_legendaries_and_affixes(content, slot):
    named = [gear.named for gear in content.gear.values() if gear.slot == slot]
    assert named.count(False) >= 3 and named.count(True) >= 8
    assert sum(slot in affix.slots for affix in content.affix.values()) >= 8


def test_two_dozen_affixes_each_differ_at_every_rarity(content):
    assert len(content.affix) >= 24
    for affix in content.affix.values():
        assert len({words(content, affix, grade) for grade in range(1, 6)}) == 5, affix.name


def test_twin_arrows_start_at_a_fifth_less(content):
    assert content.affix["twin_arrows"].modifiers[1].value[0] == -0.2


def test_every_boss_of_a_siege_drops_a_legendary_that_reads_the_same_at_any_grade(content):
    named = [gear for gear in content.gear.values() if gear.named]
    bosses = {name for name in content.spawns_on(None) if "boss" in content.monster[name].rank}
    assert {gear.boss for gear in named} >= bosses
    assert all(words(content, gear, 1) == words(content, gear, 5) for gear in named)


def test_each_legendary_has_its_own_icon_and_each_set_fills_the_slots(content):
    icons = [content.sprite[gear.icon].grids for gear in content.gear.values() if gear.named]
    assert len(set(icons)) == len(icons) >= 24
    assert len(content.gear_set) >= 4
    for bonus in content.gear_set.values():
        assert tuple(content.gear[name].slot for name in bonus.pieces) == SLOTS
