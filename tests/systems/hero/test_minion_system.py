from systems import DespawnSystem, MinionSystem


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
