import pytest

from components.combat import CombatQueues
from components.ecs.tables import Monsters
from components.events import MonstersDamaged, SkillCast
from components.loot import Progression
from systems import CastSystem, DamageSystem, TriggerSystem

PAY = [{"gain": "gold"}]
SPARK = {"spark": {"shape": {"kind": "nova", "radius": 12}, "damage": 5, "weight": 0}}


def crowd(arena, count, step=0, health=1e9):
    idle = {"speed": 0, "xp": 0, "coin_chance": 0, "health": health}
    return [arena.spawn("slime", 100 + step * n, **idle) for n in range(count)]


def strike(arena, monsters):
    arena.hit(*monsters, damage=1)
    arena.run(DamageSystem, TriggerSystem)


@pytest.mark.parametrize(
    ("trigger", "fired"),
    [
        ({"on": "hit"}, 20),
        ({"on": "strike"}, 4),
        ({"on": "hit", "every": 3}, 6),
        ({"on": "hit", "every": 7}, 2),
        ({"on": "hit", "cooldown": 1.5}, 2),
        ({"on": "hit", "limit": 7}, 7),
        ({"on": "hit", "when": {"type": "fire"}}, 0),
        ({"on": "kill"}, 0),
    ],
)
def test_how_often_a_trigger_fires_in_four_blows_on_five_monsters(holding, trigger, fired):
    arena = holding(triggers=[trigger | {"do": PAY}])
    monsters = crowd(arena, 5)
    for _ in range(4):
        strike(arena, monsters)
        arena.skip(1)
    assert arena.the(Progression).gold == fired


def test_a_proc_comes_at_its_chance(holding):
    arena = holding(triggers=[{"on": "hit", "chance": 0.2, "do": PAY}])
    strike(arena, crowd(arena, 1) * 10_000)
    assert arena.the(Progression).gold == pytest.approx(2000, abs=100)


def test_a_monster_hit_twice_at_once_is_killed_once(holding):
    arena = holding(triggers=[{"on": "kill", "do": PAY}])
    strike(arena, crowd(arena, 1, health=1) * 2)
    assert arena.the(Progression).gold == 1


@pytest.mark.parametrize("action", [{"damage": 1}, {"cast": "spark"}])
def test_a_trigger_that_answers_itself_stops_at_the_depth(holding, content, action):
    arena = holding(skills=SPARK, triggers=[{"on": "hit", "do": [action]}])
    strike(arena, crowd(arena, 1))
    arena.play(0.5)
    assert len(arena.told(MonstersDamaged)) == 1 + content.rules.combat.trigger_depth


def test_a_chain_of_kills_runs_past_the_depth(holding):
    arena = holding(skills=SPARK, triggers=[{"on": "kill", "do": [{"cast": "spark"}]}])
    strike(arena, crowd(arena, 12, step=15, health=1)[:1])
    arena.play(0.5)
    assert arena.the(Monsters).count == 0


def test_casts_wait_their_turn_and_only_so_many_wait(holding, content):
    rules = content.rules.combat
    arena = holding(skills=SPARK, triggers=[{"on": "hit", "do": [{"cast": "spark"}]}])
    strike(arena, crowd(arena, 1) * (rules.most_waiting + 100))
    arena.run(CastSystem)
    assert len(arena.told(SkillCast)) == rules.casts_per_tick
    assert len(arena.the(CombatQueues).casts) == rules.most_waiting - rules.casts_per_tick


def test_a_skills_own_trigger_ignores_other_hits(arena):
    arena.grant("skill.ice_lance")
    monsters = crowd(arena, 1)
    strike(arena, monsters)
    assert not arena.has(monsters[0], "chilled")


def test_a_touch_without_damage_sets_off_only_its_own_triggers(holding):
    arena = holding(triggers=[{"on": "hit", "do": PAY}, {"on": "strike", "do": PAY}])
    monster = arena.spawn("slime", 30)
    arena.cast("jeer")
    arena.run(DamageSystem, TriggerSystem)
    assert arena.has(monster, "taunted")
    assert arena.the(Progression).gold == 0
