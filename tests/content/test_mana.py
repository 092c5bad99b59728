"""Mana keeps pace with an ordinary build. A greedy one runs dry, unless it pays."""

from statistics import median

import pytest

from components.checkpoint import Start
from components.skills import SkillSlots
from data.schema.fields import at
from game.testing import Arena, base_content
from systems import (
    AimSystem,
    HeroStatusSystem,
    MinionSystem,
    RecoverySystem,
    SkillSystem,
    TriggerSystem,
)

LEVELLED = [(f"skill.{name}", 5) for name in ("fireball", "frost_nova", "lightning", "slash")]


def runs_dry(hero, build=None, level=1):
    """Whether a skill ever waits for mana, in a minute and a half beside a monster."""
    arena = Arena(plain=False, hero=hero, start=Start(build=build, level=level))
    arena.spawn("slime", 20)
    dry = False
    for _ in range(900):
        arena.skip(5 / 60)
        # Triggers run too, since a hero's rule may be what gives them mana.
        arena.run(
            HeroStatusSystem, RecoverySystem, AimSystem, SkillSystem, MinionSystem, TriggerSystem
        )
        # A summoning skill also waits for room.
        slots = [s for s in arena.the(SkillSlots).slots if s.spell.skill.shape.kind != "summon"]
        slots = [s for s in slots if s.spell.role == "skill"]
        if dry := any(slot.ready_at <= arena.game.tick for slot in slots):
            break
    arena.close()
    return dry


def drain(skill, level):
    return at(skill.mana, level) / at(skill.cooldown, level)


@pytest.mark.parametrize("name", base_content().hero)
def test_a_starting_kit_never_runs_dry(content, name):
    kit = sum(drain(content.skill[skill], 1) for skill in content.hero[name].skills)
    assert kit < content.stat["mana_regen"].base
    # One whose skills wait for something else would look dry.
    assert content.hero[name].skills_when.about_hero or not runs_dry(name)


def test_four_levelled_skills_are_paid_for_by_the_level_that_brings_them():
    assert runs_dry("warrior", LEVELLED)
    assert not runs_dry("warrior", LEVELLED, level=15)


def test_short_cooldowns_run_dry_unless_the_build_pays():
    hasty = [*LEVELLED, ("perk.fever", 1)]
    assert runs_dry("warrior", hasty, level=15)
    assert not runs_dry("warrior", [*hasty, ("perk.energy_regen", 2)], level=15)


def test_four_usual_skills_are_paid_for_with_a_third_of_the_time_in_the_dark(content):
    dealt = [skill for skill in content.skill.values() if skill.weight and skill.levels == 5]
    usual = 4 * median(drain(skill, 5) for skill in dealt)
    arena = Arena(start=Start(level=15, build=()))
    in_light = arena.stat("mana_regen")
    arena.close()
    in_dark = in_light / 2
    assert in_dark < usual < (2 * in_light + in_dark) / 3
