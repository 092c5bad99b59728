import pytest

from components import Health
from game.testing import Arena, edited
from systems import DamageSystem, DespawnSystem, MinionSystem


def test_a_summon_seeks_a_monster_and_its_damage_counts_for_its_skill(arena):
    arena.spawn("slime", x=90, health=1e4, speed=0)
    arena.cast("summon_skeleton")

    arena.play(4)

    assert list(arena.view.damage.dealt) == ["skill.summon_skeleton"]


def test_summons_keep_to_their_limit_and_leave_in_time(arena):
    shape = arena.content.skill["summon_skeleton"].shape
    for _ in range(10):
        arena.cast("summon_skeleton")
    assert len(arena.view.minions()) == shape.limit[0]

    arena.skip(shape.seconds[0])
    arena.run(MinionSystem, DespawnSystem)

    assert not arena.view.minions()
    assert arena.view.allies.entity.tolist() == [arena.hero]


@pytest.mark.parametrize(("dies", "left"), [(True, 50), (False, 100)])
def test_a_summon_casts_its_on_death_skill_when_it_dies_and_not_when_it_leaves(
    arena_with, content, dies, left
):
    wolves = content.skill["spirit_wolves"].shape
    boom = {"damage": 50, "shape": {"kind": "nova", "radius": 40}}
    changes = {f"monster.{wolves.monster}": {"on_death": "boom", "skills": ()}}
    arena = Arena(edited(arena_with(skills={"boom": boom}).content, changes))
    arena.cast("spirit_wolves")
    (entity, minion), *_ = arena.view.minions()
    slime = arena.spawn("slime", *arena.position(entity), health=100, defence=0)
    for _, other in arena.view.minions():
        other.spell = None
    arena.of(entity, Health).current, minion.until = (0, minion.until) if dies else (1, 0)

    arena.run(MinionSystem, DamageSystem)

    assert arena.health(slime) == left
