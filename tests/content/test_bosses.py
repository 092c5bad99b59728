"""What each boss's phases do, on a stage and in a Siege."""

import numpy as np
import pytest

from components.combat import GroundEffect
from components.ecs.tables import Monsters
from components.ecs.world import query
from components.events import BlackoutChanged, PhaseChanged, SkillWindup
from components.hero import HeroBounds
from components.monsters import Boss
from components.stage import Horde, Light
from components.units import NEVER
from game.bots import stage as stage_bot
from game.bots.sight import SeenMonsters
from game.testing import Arena, base_content, edited

CONTENT = base_content()
BOSSES = [name for name, kind in CONTENT.monster.items() if "boss" in kind.rank]
GUARDS = [
    ("hollow_king", 1, "honour_guard", 3),
    ("brood_mother", 1, "egg_sac", 4),
    ("bog_colossus", 2, "bog_heart", 1),
    ("lantern_eater", 2, "swallowed_light", 3),
]


@pytest.fixture
def stage():
    """Without the light's wear, so that only a phase changes the damage that a boss takes."""
    made = Arena(
        edited(CONTENT, {"stage.open_field": {"boss_wear_seconds": None}}), stage="open_field"
    )
    made.the(Horde).paused_until = NEVER
    yield made
    made.close()


def in_phase(arena, name, phase, **columns):
    """Spawns the boss with the health of that phase, and plays until the phase has begun."""
    health = CONTENT.monster[name].phases[phase].below * 10_000
    boss = arena.spawn(name, health=health, max_health=10_000, defence=0, **columns)
    arena.play(0.7)
    return boss


def summons_of(arena, boss):
    monsters = arena.the(Monsters)
    return monsters.entity[monsters.summoner == boss].tolist()


def kinds_of(arena, entities):
    monsters = arena.the(Monsters)
    return [arena.view.bestiary.ids[monsters.kind[monsters.row_of[one]]] for one in entities]


def share_taken(arena, boss):
    before = arena.health(boss)
    arena.hit(boss, damage=100)
    arena.play(0.05)
    return pytest.approx((before - arena.health(boss)) / 100)


def slay(arena, *entities):
    arena.hit(*entities, damage=1e9)
    arena.play(0.2)


def casts_by(arena, boss):
    return [cast.spell.id for cast in arena.told(SkillWindup) if cast.caster == boss]


@pytest.mark.parametrize("name", BOSSES)
def test_a_boss_has_three_phases_that_differ_and_are_titled_in_both_languages(name):
    phases, chinese = CONTENT.monster[name].phases, CONTENT.translated("zh").monster[name].phases

    assert len({frozenset(phase.skills) for phase in phases}) == len(phases) == 3
    assert all(phase.title for phase in phases)
    assert not any(phase.title.isascii() for phase in chinese)
    assert [phase.skills for phase in chinese] == [phase.skills for phase in phases]


@pytest.mark.parametrize("place", ["stage", "siege"])
@pytest.mark.parametrize(("name", "phase", "guard", "count"), GUARDS)
def test_a_guarded_boss_is_open_once_its_guards_are_dead(request, place, name, phase, guard, count):
    arena = request.getfixturevalue(place)
    boss = in_phase(arena, name, phase, x=100)
    guards = summons_of(arena, boss)

    assert arena.told(PhaseChanged) == [PhaseChanged(name, phase)]
    assert kinds_of(arena, guards) == [guard] * count
    assert 500 < sum(arena.health(one) for one in guards) < 2000
    assert share_taken(arena, boss) == 0.1
    slay(arena, *guards)
    assert share_taken(arena, boss) == 1


@pytest.mark.parametrize("name", BOSSES)
def test_nothing_refills_a_guard_and_no_earlier_summon_joins_it(name):
    phases = CONTENT.monster[name].phases
    last = max((index for index, phase in enumerate(phases) if phase.guarded), default=-1)
    skills = [CONTENT.skill[skill] for phase in phases[: last + 1] for skill in phase.skills]

    assert [skill.name for skill in skills if skill.shape.kind == "summon"] == []


def test_guards_appear_within_reach_of_a_boss_in_a_corner(stage):
    boss = in_phase(stage, "brood_mother", 1, x=315, y=140, speed=0)
    monsters, bounds = stage.the(Monsters), stage.the(HeroBounds)
    rows = monsters.rows(np.array(summons_of(stage, boss)))

    assert monsters.x[rows].max() < bounds.right and monsters.y[rows].max() < bounds.top


def test_summons_die_with_their_boss(stage):
    boss = in_phase(stage, "hollow_king", 1, x=100)
    guards, bystander = summons_of(stage, boss), stage.spawn("skeleton", x=200)

    slay(stage, boss)

    assert [stage.alive(one) for one in (*guards, bystander)] == [False, False, False, True]


def test_a_bot_turns_from_a_guarded_boss_to_its_guards(stage):
    boss = in_phase(stage, "bog_colossus", 2, x=100)
    [heart], monsters = summons_of(stage, boss), stage.the(Monsters)
    seen = SeenMonsters(*(getattr(monsters, column) for column in SeenMonsters._fields))

    assert stage_bot.lock(stage.game, seen) == pytest.approx(stage.position(heart), abs=1)


def test_the_king_ends_by_charging_with_his_army(stage):
    king = in_phase(stage, "hollow_king", 2, x=100)
    stage.play(1)

    assert kinds_of(stage, summons_of(stage, king)) == ["skeleton"] * 6
    assert casts_by(stage, king) == ["royal_charge"]
    assert share_taken(stage, king) == 1


def test_egg_sacs_stay_put_and_spill_young_that_do_not_guard_the_mother(stage):
    mother = in_phase(stage, "brood_mother", 1, x=100)
    sacs = summons_of(stage, mother)
    laid = stage.position(sacs[0])
    stage.play(4)

    assert stage.position(sacs[0]) == pytest.approx(laid, abs=20)
    assert kinds_of(stage, summons_of(stage, sacs[0])) == ["spiderling"] * 3
    slay(stage, *sacs)
    assert share_taken(stage, mother) == 1


def test_the_mother_ends_by_pouncing_three_times_running(stage):
    mother = in_phase(stage, "brood_mother", 2, x=100)
    stage.play(5.5)

    assert casts_by(stage, mother) == ["pounce"] * 3


def test_the_colossus_floods_the_field_and_sinks_out_of_reach(stage):
    stage.view.beacons()[0].flame = 1
    colossus = in_phase(stage, "bog_colossus", 1, x=150)
    stage.play(0.7)

    assert not any(beacon.flame for beacon in stage.view.beacons())
    assert len(query(GroundEffect)) == 6 and stage.has(stage.hero, "heavy")
    assert share_taken(stage, colossus) == 0
    stage.play(2)
    assert share_taken(stage, colossus) == 1


def test_the_wyrm_dims_the_lantern_and_is_open_only_in_the_light(stage):
    oil = stage.the(Light).oil
    wyrm = in_phase(stage, "night_wyrm", 1, x=110, y=84, speed=0)

    assert stage.the(Light).oil == pytest.approx(oil / 2, abs=0.02)
    assert len(stage.view.flasks()) == 1
    assert share_taken(stage, wyrm) == 0.1
    stage.view.beacons()[0].flame = 1
    stage.play(0.3)
    assert share_taken(stage, wyrm) == 1


def test_a_siege_has_no_dark_to_shroud_the_wyrm(siege):
    wyrm = in_phase(siege, "night_wyrm", 1, x=200)

    assert siege.of(wyrm, Boss).phase == 1 and share_taken(siege, wyrm) == 1


def test_the_wyrm_ends_by_falling_on_the_hero_from_out_of_reach(stage):
    wyrm = in_phase(stage, "night_wyrm", 2, x=250)
    stage.play(1)

    assert share_taken(stage, wyrm) == 0
    stage.play(2)
    assert stage.position(wyrm) == pytest.approx(stage.position(stage.hero), abs=15)
    assert share_taken(stage, wyrm) == 1


def test_the_eater_passes_the_hero_by_to_drink_the_oil(stage):
    in_phase(stage, "lantern_eater", 1, x=-150)
    stage.play(3)
    oil = stage.the(Light).oil
    stage.play(2)

    assert stage.the(Light).drinkers == 1
    assert oil - stage.the(Light).oil > 2 * 2 * CONTENT.stage["open_field"].light.burn


def test_the_eater_ends_in_a_blackout_that_a_freed_light_lifts(stage):
    eater = in_phase(stage, "lantern_eater", 2, x=100)
    assert stage.the(Light).oil == 0

    slay(stage, summons_of(stage, eater)[0])

    assert stage.the(Light).oil == pytest.approx(0.25, abs=0.01)
    assert stage.told(BlackoutChanged) == [BlackoutChanged(True), BlackoutChanged(False)]
