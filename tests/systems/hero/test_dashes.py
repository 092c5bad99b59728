import pytest

from components.events import SkillCast
from data.schema.cards import WeaponDash
from data.schema.conditions import Condition
from data.schema.shapes import Beam, Nova
from game.testing import Arena, edited

BEAM = Beam(kind="beam", length=(100,), width=(20,))


@pytest.fixture
def dasher(content):
    """A hero whose weapon is their dash, for 10 damage and with a cooldown of 1 s."""

    def make(strikes="start", shape=BEAM, hero=None, **config):
        dash = WeaponDash(seconds=0.2, guard=0.25, strikes=strikes)
        weapon = {"dash": dash, "shape": shape, "range": 100, "damage": (10,), "cooldown": (1,)}
        plain = {"skills": (), "modifiers": (), "triggers": (), "attack": 30}
        changes = {
            "skill.sword": weapon | {"knockback": 0, "triggers": (), "modifiers": ()},
            "hero.warrior": plain | (hero or {}),
            "stat.crit_chance": {"base": 0},
        }
        return Arena(edited(content, changes), plain=False, **config)

    return make


def foe(arena, x, y=0):
    return arena.spawn("slime", x, y, health=100, speed=0, defence=0, attack=0)


def dash(arena, seconds):
    arena.press(dash=True)
    arena.play(1 / 60)
    arena.press()
    arena.play(seconds)


def test_it_never_fires_by_itself(dasher):
    arena = dasher()
    near = foe(arena, 40)

    arena.play(1.5)

    assert arena.health(near) == 100


def test_a_dash_casts_it_as_an_attack_and_goes_as_far_as_it_reaches(dasher):
    arena = dasher()
    passed = foe(arena, 60)

    dash(arena, 0.4)

    assert arena.health(passed) == 90
    assert [cast.spell.role for cast in arena.told(SkillCast)] == ["attack"]
    assert arena.view.position.x == pytest.approx(100, abs=9)


def test_it_may_strike_where_the_dash_ends(dasher):
    arena = dasher("end", Nova(kind="nova", radius=(20,)))
    left, reached = foe(arena, -10), foe(arena, 110)

    dash(arena, 0.4)

    assert (arena.health(left), arena.health(reached)) == (100, 90)


def test_attack_speed_and_the_dashs_own_stat_both_shorten_its_cooldown(dasher):
    arena = dasher()
    assert arena.view.dash_cooldown() == 1

    arena.grant("enhancement.attack_speed", 5)
    arena.grant("perk.quickstep")

    quicker = arena.stat("dash_cooldown") / arena.content.stat["dash_cooldown"].base
    assert quicker < 1
    assert arena.view.dash_cooldown() == pytest.approx(quicker / arena.stat("attack_speed"))


def test_a_renewed_dash_waits_for_the_last_to_end(dasher):
    arena = dasher()
    dash(arena, 0.05)
    arena.view.hero.dash_ready = 0

    dash(arena, 0.05)

    assert len(arena.told(SkillCast)) == 1


def test_an_anchored_hero_strikes_at_their_target_with_the_weapons_own_guard(dasher):
    arena = dasher(anchored=True)
    behind = foe(arena, -80)
    arena.play(0.1)

    dash(arena, 0.3)

    assert arena.health(behind) < 100
    assert arena.view.position.x == 0
    assert arena.view.hero.invulnerable_until < arena.game.tick


def test_skills_wait_for_the_heros_condition(dasher):
    arena = dasher(hero={"skills_when": Condition(health_below=0.5)})
    arena.grant("skill.lightning")
    near = foe(arena, 40)
    arena.play(0.5)
    assert arena.health(near) == 100

    arena.view.health.current = 10
    arena.play(0.1)

    assert arena.health(near) < 100
