import math

import pytest

from components import Boss
from components.events import PhaseChanged, SkillWindup
from components.units import NEVER
from data.schema.creatures import PhaseDef
from game.testing import Arena, edited
from systems import MonsterSkillSystem, TelegraphSystem


def test_a_shooter_gives_warning_and_its_damage_counts_under_its_name(arena):
    arena.spawn("cultist", x=80, cast_at=1)
    arena.play(0.4)
    assert len(arena.told(SkillWindup)) == 1
    assert arena.view.shots.count == 0

    arena.play(2)
    assert list(arena.view.damage.taken) == ["monster.cultist"]


def test_nothing_attacks_from_off_the_screen(arena):
    arena.spawn("hollow_king", x=330, speed=0, target_distance=10, cast_at=1)

    arena.run(MonsterSkillSystem)

    assert not arena.told(SkillWindup)


def test_a_boss_changes_its_skills_with_its_health(arena):
    king = arena.spawn(
        "hollow_king", x=100, health=40, max_health=100, target_distance=100, cast_at=1
    )

    arena.run(MonsterSkillSystem)

    assert arena.of(king, Boss).phase == 1
    assert arena.told(PhaseChanged) == [PhaseChanged("hollow_king", 1)]
    assert arena.told(SkillWindup)[0].spell.id == "grave_cross"


def test_a_burrower_cannot_be_hit_until_it_comes_up_where_it_warned(arena):
    worm = arena.spawn("grave_worm", x=120, health=50, target_distance=120, cast_at=1)
    arena.play(0.3)
    arena.hit(worm, damage=5)
    arena.view.position.y = 100

    arena.play(1.1)

    assert arena.health(worm) == 50
    assert math.hypot(*arena.position(worm)) < 10


def test_healers_cannot_make_a_wave_unkillable(arena):
    """The hero deals far less than ten healers could mend."""
    arena.view.hero.invulnerable_until = NEVER
    pack = [arena.spawn("shaman", x=60 + n) for n in range(10)] + [
        arena.spawn("golem", x=60, speed=0)
    ]
    most = arena.health(pack[-1])
    healed = False
    for _ in range(60):
        before = arena.health(pack[-1])
        arena.hit(pack[-1], damage=most / 12)
        arena.play(0.5)
        if not arena.alive(pack[-1]):
            break
        healed |= arena.health(pack[-1]) >= before

    assert healed
    assert not arena.alive(pack[-1])


def test_healers_never_heal_each_other_or_a_boss(arena):
    healer = arena.spawn("shaman")
    others = [arena.spawn(name, health=10, max_health=100) for name in ("shaman", "hollow_king")]

    arena.cast("mend", by=healer)
    arena.skip(1)
    arena.run(TelegraphSystem)

    assert [arena.health(other) for other in others] == [10, 10]


def test_a_drummer_rallies_those_around_it(arena):
    slime = arena.spawn("slime", x=100)
    arena.spawn("drummer", x=110, target_distance=110, cast_at=1)

    arena.play(0.6)

    assert arena.has(slime, "rallied")


def test_a_summoner_keeps_to_its_limit(arena):
    arena.view.hero.invulnerable_until = NEVER
    arena.spawn("bonecaller", x=200, speed=0)

    arena.play(20)

    assert arena.view.monsters.count == 1 + arena.content.skill["call_bones"].shape.limit[0]


def test_a_phases_haste_shortens_the_wait_for_the_next_attack(content):
    waits = []
    for haste in (1, 2):
        phase = PhaseDef(skills=("hex",), haste=haste)
        arena = Arena(edited(content, {"monster.hollow_king": {"phases": (phase,)}}))
        arena.spawn("hollow_king", cast_at=1, target_distance=50)
        arena.run(MonsterSkillSystem)
        waits.append(arena.view.monsters.cast_at[0] - arena.view.monsters.busy_until[0])

    assert waits[0] == pytest.approx(2 * waits[1], abs=1)


def test_four_cast_at_a_time_and_the_longest_waiting_go_first(arena):
    shooters = [
        arena.spawn("cultist", x=80, cast_at=since, target_distance=80)
        for since in (5, 3, 9, 3, 1, 5)
    ]
    arena.skip(1)

    arena.run(MonsterSkillSystem)

    assert [told.caster for told in arena.told(SkillWindup)] == [shooters[n] for n in (4, 1, 3, 0)]


def test_a_new_phase_begins_with_its_first_skill(content):
    phases = PhaseDef(skills=("hex",)), PhaseDef(below=0.5, skills=("grave_cross", "hex"))
    arena = Arena(edited(content, {"monster.hollow_king": {"phases": phases}}))
    arena.spawn("hollow_king", health=40, max_health=100, target_distance=50, cast_at=1, casts=1)

    arena.run(MonsterSkillSystem)

    assert [told.spell.id for told in arena.told(SkillWindup)] == ["grave_cross"]


def test_a_stunned_monster_casts_only_once_it_has_recovered(arena):
    arena.afflict(arena.spawn("cultist", x=80, cast_at=1), "stunned", 1)

    arena.play(0.9)
    assert not arena.told(SkillWindup)
    arena.play(0.6)
    assert len(arena.told(SkillWindup)) == 1


@pytest.mark.parametrize("held_back", [{"busy_until": NEVER}, {"target_distance": 5000}])
def test_a_monster_that_is_busy_or_out_of_reach_does_not_cast(arena, held_back):
    arena.spawn("cultist", **{"x": 80, "cast_at": 1, "target_distance": 80} | held_back)

    arena.run(MonsterSkillSystem)

    assert not arena.told(SkillWindup)
