import pytest

from components import Position
from components.combat import CombatQueues
from components.events import MonstersDamaged, SkillCast
from components.units import ticks
from game import Start
from game.testing import Arena, edited
from systems import AimSystem, DamageSystem, SkillSystem


def casts(arena, skill):
    return [e for e in arena.told(SkillCast) if e.spell.id == skill and e.moment == "cast"]


def test_a_skill_waits_for_a_monster_in_range_then_pays_and_cools_down(arena):
    arena.grant("skill.fireball")
    slime = arena.spawn("slime", x=300)
    arena.run(AimSystem, SkillSystem)
    assert not casts(arena, "fireball")

    arena.of(slime, Position).x = 100
    for _ in range(121):
        arena.run(AimSystem, SkillSystem)

    assert len(casts(arena, "fireball")) == 2
    assert arena.view.hero.mana == 100 - 2 * arena.content.skill["fireball"].mana[0]


def test_a_skill_waits_for_mana(arena):
    arena.grant("skill.fireball")
    arena.spawn("slime")
    arena.view.hero.mana = 1

    arena.run(AimSystem, SkillSystem)

    assert not casts(arena, "fireball")


def test_a_locked_monster_out_of_range_does_not_stop_the_hero_defending(arena):
    arena.grant("skill.slash")
    arena.spawn("slime", x=300)
    near = arena.spawn("slime", x=-20, health=500)
    arena.press(lock=(300, 0))

    arena.run(AimSystem, SkillSystem, DamageSystem)

    assert arena.health(near) < 500


def test_sixty_percent_attack_speed_is_1_6_times_the_attacks():
    counts = []
    for grants in ((), (("enhancement.attack_speed", 5),)):
        arena = Arena(plain=False, start=Start(build=()), grants=grants)
        arena.spawn("slime", x=20)
        for _ in range(ticks(30)):
            arena.run(AimSystem, SkillSystem)
        counts.append(len(casts(arena, "sword")))

    assert counts[1] / counts[0] == pytest.approx(1.6, abs=0.04)


@pytest.mark.parametrize(
    ("level", "pressed", "fires"), [(9, True, 0), (10, False, 0), (10, True, 1)]
)
def test_the_ultimate_opens_at_level_ten_and_waits_for_its_key(level, pressed, fires):
    arena = Arena(start=Start(level=level, build=()))
    arena.spawn("slime")
    arena.press(ultimate=pressed)

    arena.run(AimSystem, SkillSystem)

    assert len(casts(arena, "earthshatter")) == fires


def test_skills_go_for_the_locked_monster_rather_than_the_nearest(arena):
    arena.grant("skill.lightning")
    arena.spawn("slime", 30, 0, health=1e4, speed=0)
    locked = arena.spawn("slime", -100, 0, health=1e4, speed=0)

    arena.press(lock=(-100, 0))
    arena.play(0.2)

    assert arena.told(MonstersDamaged)[0].entities.tolist() == [locked]


def test_mana_goes_first_to_the_skill_that_has_waited_longest(arena):
    arena.grant("skill.fireball")
    arena.grant("skill.lightning")
    arena.spawn("slime", x=30, health=1e4)
    cheap, dear = sorted(arena.view.skills.slots, key=lambda slot: slot.spell.skill.mana[0])
    arena.view.skills.slots[:] = cheap, dear
    cheap.ready_at, dear.ready_at = 1, 0
    arena.view.hero.mana = dear.spell.skill.mana[0] - 0.5

    arena.run(AimSystem, SkillSystem)
    assert not arena.told(SkillCast)

    arena.view.hero.mana += 0.5
    arena.run(AimSystem, SkillSystem)
    assert [cast.spell for cast in arena.told(SkillCast)] == [dear.spell]


def test_a_skill_that_turns_still_takes_turns_with_its_then(content):
    shape = content.skill["fireball"].shape.model_copy(update={"turn": 30})
    changes = {"shape": shape, "then": ("fire_phial",), "mana": (0,)}
    arena = Arena(edited(content, {"skill.fireball": changes}))
    arena.grant("skill.fireball")
    arena.spawn("slime", x=60)

    for _ in range(4):
        arena.run(AimSystem, SkillSystem)
        arena.skip(10)

    begun = [event.source.id for event in arena.the(CombatQueues).trigger_events]
    assert begun == ["fireball", "fire_phial"] * 2
    arena.close()
