"""Which cards may be dealt."""

import pytest

from components.loot import Progression
from game.testing import Arena
from systems import party
from systems.draft import pool


def kinds(arena, draft="level"):
    arena.game.enter()
    return pool.by_kind(party.leader(), arena.content.draft[draft], pool.legal(party.leader()))


def dealable(arena, draft="level"):
    return {key for keys in kinds(arena, draft).values() for key in keys}


def test_what_is_held_comes_as_an_upgrade_until_its_last_stack(arena):
    for key in ("skill.fireball", "perk.attack_speed"):
        arena.grant(key, 4)
        assert kinds(arena)["upgrade"] == [key]
        arena.grant(key, 5)
        assert key not in dealable(arena)


def test_with_full_slots_a_found_skill_is_an_upgrade(arena):
    held = ["skill.fireball", "skill.glaive", "skill.meteor"]
    for key in held:
        assert kinds(arena)["skill"]
        arena.grant(key)
    assert kinds(arena, "find") == {"upgrade": held, "skill": [], "passive": []}


@pytest.mark.parametrize(
    "pair",
    [
        ("blood_magic", "mana_shield"),
        ("blood_magic", "energy_regen"),
        ("melee_mastery", "ranged_mastery"),
    ],
)
@pytest.mark.parametrize("first", [0, 1])
def test_a_conflict_holds_whichever_came_first(arena, pair, first):
    other = f"perk.{pair[1 - first]}"
    assert other in dealable(arena)
    arena.grant(f"perk.{pair[first]}")
    assert other not in dealable(arena)


def test_level_five_opens_talents(arena):
    for level in (4, 5):
        arena.the(Progression).level = level
        assert ("perk.execute" in dealable(arena)) == (level == 5)


def test_a_duo_needs_both_its_tags(arena):
    arena.grant("skill.fireball")
    assert "perk.frostfire" not in dealable(arena)
    arena.grant("skill.ice_lance")
    assert "perk.frostfire" in dealable(arena)


def test_curses_come_alone_and_nowhere_else(arena, content):
    curses = {f"perk.{name}" for name, perk in content.perk.items() if perk.kind == "curse"}
    assert dealable(arena, "curse") == curses
    assert not curses & dealable(arena)


def test_attacks_ultimates_evolutions_and_effects_are_never_new_skills(arena):
    unwanted = {"skill.longbow", "skill.starfall", "skill.tempest", "skill.arcing", "skill.lunge"}
    assert not unwanted & dealable(arena)


@pytest.mark.parametrize("config", [{"anchored": True}, {"banned": ["perk.move_speed"]}])
def test_the_runs_options_take_cards_out(arena_with, config):
    assert "perk.move_speed" in dealable(arena_with()) - dealable(arena_with(**config))


def test_a_hero_is_not_dealt_a_card_that_changes_a_stat_they_never_use():
    dealt = dealable(Arena(hero="cat"), "level")

    assert "enhancement.attack" in dealt
    assert dealt.isdisjoint({"enhancement.health", "enhancement.defence", "perk.blood_magic"})


@pytest.mark.parametrize(("held", "barred"), [("jealous", "rival"), ("rival", "jealous")])
def test_a_conflict_that_only_one_card_names_bars_both_ways(arena_with, held, barred):
    arena = arena_with({"jealous": {"conflicts": ["perk.rival"]}, "rival": {}})
    assert f"perk.{barred}" in dealable(arena)

    arena.grant(f"perk.{held}")

    assert f"perk.{barred}" not in dealable(arena)


def test_a_locked_card_is_not_dealt_unless_it_is_held_already(arena_with):
    arena = arena_with(locked=["skill.fireball"])
    assert "skill.fireball" not in dealable(arena)

    arena.grant("skill.fireball")

    assert kinds(arena)["upgrade"] == ["skill.fireball"]
