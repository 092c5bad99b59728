import pytest

from components import Velocity
from components.combat import CombatQueues
from components.events import MonstersDamaged
from components.units import NEVER
from game.testing import Arena
from systems import DamageSystem, DeathSystem, DespawnSystem


def test_execute_doubles_damage_below_a_fifth_of_health(arena):
    arena.grant("perk.execute")
    healthy = arena.spawn("slime", health=100, max_health=100)
    dying = arena.spawn("slime", health=19, max_health=100)

    arena.hit(healthy, dying, damage=5)
    arena.run(DamageSystem)

    assert arena.health(healthy) == 95
    assert arena.health(dying) == 9


def test_damage_is_base_times_attack_over_thirty_then_defence():
    arena = Arena(grants=[("enhancement.attack", 5)])
    slime = arena.spawn("slime", health=100, defence=50)

    arena.hit(slime, damage=20)
    arena.run(DamageSystem)

    assert 100 - arena.health(slime) == pytest.approx(20 * 45 / 30 * 100 / 150)


def test_every_hit_of_a_batch_reads_the_state_before_it(arena):
    arena.grant("perk.execute")
    slime = arena.spawn("slime", health=55, max_health=100)

    arena.hit(slime, damage=10)
    arena.hit(slime, damage=5, type="fire")
    arena.run(DamageSystem)

    assert arena.health(slime) == 40


def test_overkill_is_not_counted_and_a_kill_happens_once(arena):
    slime = arena.spawn("slime", health=10)

    arena.hit(slime, slime, damage=500)
    arena.hit(slime, damage=500, type="fire")
    arena.run(DamageSystem)

    kills = [h for h in arena.the(CombatQueues).trigger_events if h.on == "kill"]
    assert [len(kill.targets.x) for kill in kills] == [1]
    assert arena.view.damage.dealt == {"test.hit": 10}


def test_resistance_and_weakness_go_by_type(arena):
    imps = [arena.spawn("imp", health=100) for _ in range(2)]

    arena.hit(imps[0], damage=10, type="fire")
    arena.hit(imps[1], damage=10, type="cold")
    arena.run(DamageSystem)

    assert [arena.health(imp) for imp in imps] == [95, 85]


def test_a_hit_on_a_monster_that_has_gone_lands_on_no_other(arena):
    gone, other = arena.spawn("slime", health=0), arena.spawn("slime", health=50)
    arena.run(DeathSystem, DespawnSystem)

    arena.hit(gone, damage=10)
    arena.run(DamageSystem)

    assert arena.health(other) == 50


def test_knockback_throws_a_slime_but_not_a_boss(arena):
    slime, king = arena.spawn("slime", x=30, health=1e3), arena.spawn("hollow_king", x=30)

    arena.cast("slash", at=slime)
    arena.run(DamageSystem)

    assert arena.of(slime, Velocity).x > 0.9 * arena.content.skill["slash"].knockback > 0
    assert arena.of(king, Velocity).x == 0


@pytest.mark.parametrize(("role", "crits"), [("attack", True), ("skill", True), ("tower", False)])
def test_a_heros_hit_can_be_critical_and_a_towers_cannot(holding, role, crits):
    arena = holding(
        modifiers=[{"stat": "crit_chance", "op": "add", "value": 1, "when": {"role": role}}]
    )

    arena.hit(arena.spawn("slime", health=100), damage=10, role=role)
    arena.run(DamageSystem)

    [hit] = arena.told(MonstersDamaged)
    assert (hit.crit[0], arena.view.monsters.health[0] < 90) == (crits, crits)


def test_a_burrowed_monster_takes_no_hit(arena):
    hidden = arena.spawn("slime", health=100, hidden_until=NEVER)

    arena.hit(hidden, damage=10)
    arena.run(DamageSystem)

    assert arena.health(hidden) == 100
