"""A starting kit never runs dry; four levelled skills do, unless the build pays for them."""

import pytest

from components.checkpoint import Start
from components.skills import SkillSlots
from data.schema.fields import at
from game.testing import Arena, base_content
from systems import AimSystem, MinionSystem, RecoverySystem, SkillSystem

LEVELLED = [(f"skill.{name}", 5) for name in ("fireball", "frost_nova", "lightning", "slash")]


def runs_dry(hero, build=None):
    """Whether a skill ever waits for mana, in a minute and a half beside a monster."""
    arena = Arena(plain=False, hero=hero, start=Start(build=build))
    arena.spawn("slime", 20)
    dry = False
    for _ in range(900):
        arena.skip(5 / 60)
        arena.run(RecoverySystem, AimSystem, SkillSystem, MinionSystem)
        # A summoning skill also waits for room.
        slots = [s for s in arena.the(SkillSlots).slots if s.spell.skill.shape.kind != "summon"]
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
    assert not runs_dry(name)


def test_four_levelled_skills_run_dry_unless_the_build_pays():
    assert runs_dry("mage", LEVELLED)
    assert not runs_dry("mage", [*LEVELLED, ("perk.energy_regen", 3)])


def test_any_four_levelled_skills_cost_more_than_returns(content):
    drains = [
        drain(skill, 5) for skill in content.skill.values() if skill.weight and skill.levels == 5
    ]
    assert sum(sorted(drains)[:4]) > content.stat["mana_regen"].base
