import pytest

from components import Boss, Health
from components.events import PhaseChanged
from components.units import NEVER
from data.schema.creatures import PhaseDef
from game.testing import Arena, edited
from systems import DamageSystem, MonsterSkillSystem


@pytest.fixture
def fight(content):
    """Makes a boss of 100 health, which casts nothing. Its second phase has the fields."""
    made = []

    def make(**fields):
        phases = (PhaseDef(below=1, skills=["hex"]), PhaseDef(below=0.5, skills=["hex"], **fields))
        king = {"phases": phases, "defence": 0, "resist": {}}
        changes = {"monster.hollow_king": king, "stage.open_field": {"boss_wear_seconds": None}}
        made.append(arena := Arena(edited(content, changes), stage="open_field"))
        arena.view.hero.invulnerable_until = NEVER
        arena.boss = arena.spawn("hollow_king", 200, health=100, speed=10, cast_at=NEVER)
        return arena

    yield make
    for arena in made:
        arena.close()


def wound(arena, health=40):
    arena.of(arena.boss, Health).current = health
    arena.run(MonsterSkillSystem)


def test_a_phase_begins_as_soon_as_the_health_says_so_and_acts_once(fight):
    arena = fight(do=[{"gain": "oil", "amount": -0.2}])
    oil = arena.view.light.oil
    wound(arena, 51)
    assert arena.view.light.oil == oil

    wound(arena, 50)
    wound(arena, 30)

    assert arena.told(PhaseChanged) == [PhaseChanged("hollow_king", 1)]
    assert arena.view.light.oil == pytest.approx(oil - 0.2)


def test_a_guarded_boss_ignores_damage_until_its_summons_are_dead(fight):
    arena = fight(guarded=0.75, do=[{"cast": "call_bones", "at": "self"}])
    wound(arena)
    arena.play(2)
    summons = arena.view.monsters.summoner == arena.boss
    assert summons.any() and arena.of(arena.boss, Boss).guarded == 0.75

    arena.hit(arena.boss, damage=8)
    arena.run(DamageSystem)
    assert arena.health(arena.boss) == 38

    arena.view.monsters.health[summons] = 0
    arena.play(0.2)
    arena.hit(arena.boss, damage=8)
    arena.run(DamageSystem)
    assert arena.health(arena.boss) == 30


def test_a_phase_sets_the_bosss_pace(fight):
    arena = fight(pace=3)
    arena.play(1.5)
    before = arena.view.monsters.vx[0]

    wound(arena)
    arena.play(1.5)

    assert arena.view.monsters.vx[0] == pytest.approx(3 * before, rel=0.01)
