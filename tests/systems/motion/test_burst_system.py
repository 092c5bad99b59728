from components.events import SkillCast

GUN = {"shape": {"kind": "projectile"}, "burst": [3, 5], "burst_gap": 0.1}


def test_a_burst_repeats_from_where_its_caster_now_is_and_is_one_cast_to_triggers(holding):
    counting = [{"on": "cast", "do": [{"gain": "gold"}]}]
    arena = holding(skills={"gun": GUN}, triggers=counting)
    arena.press(move_y=16)

    arena.cast("gun", level=2)
    arena.play(1)

    assert [round(cast.y) for cast in arena.told(SkillCast)] == [0, 8, 18, 28, 38]
    assert arena.view.progression.gold == 1


def test_a_stun_cuts_a_monsters_burst_short(arena_with):
    arena = arena_with(skills={"gun": GUN | {"burst": 20}})
    slime = arena.spawn("slime", 200, speed=0)
    arena.cast("gun", by=slime)
    arena.play(0.35)

    arena.afflict(slime, "stunned", 0.5)
    arena.play(2)

    assert len(arena.told(SkillCast)) == 4
