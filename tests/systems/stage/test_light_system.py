import numpy as np
import pytest

from components.ecs.world import query
from components.ground import Hazard
from components.stats import StatSheet
from components.units import HALF_WIDTH, ticks
from game.testing import Arena
from systems import LightSystem
from systems.stage import lighting


def settled_front(arena, oil):
    arena.light.oil = oil
    arena.repeat(LightSystem, 10)
    return arena.light.front


def test_oil_sets_the_front(stage):
    rules = stage.rules.light

    fronts = [settled_front(stage, oil) for oil in (1e-18, rules.full / 4, rules.full, 1)]

    middle = (rules.low_front + rules.full_front) / 2
    assert fronts == pytest.approx([rules.low_front, middle, rules.full_front, rules.full_front])


def test_the_front_moves_at_its_speed_and_does_not_jump(stage):
    before, stage.light.oil = stage.light.front, 0.01

    stage.repeat(LightSystem, 0.5)

    assert before - stage.light.front == pytest.approx(stage.rules.light.front_speed / 2)


def test_what_is_behind_the_front_or_in_a_heros_glow_is_lit(stage):
    front, glow = stage.light.front, stage.rules.light.glow
    stage.place(200, 100)
    places = [(front - 1, -100), (front + 1, -100), (200, 101 - glow), (200, 80 - glow)]
    monsters = [stage.spawn("slime", x, y) for x, y in places]

    stage.run(LightSystem)

    assert [stage.is_lit(one) for one in monsters] == [True, False, True, False]


def test_the_glow_stat_widens_a_heros_light(stage):
    stage.place(200, 100)
    monster = stage.spawn("slime", 200, 100 - 1.9 * stage.rules.light.glow)
    stage.run(LightSystem)
    assert not stage.is_lit(monster)

    sheet = stage.the(StatSheet)
    sheet.base["glow"] = 2
    sheet.cache.clear()
    stage.run(LightSystem)

    assert stage.is_lit(monster)


def test_a_monster_that_appears_in_the_dark_is_never_lit_for_a_moment(stage):
    assert not stage.is_lit(stage.spawn("slime", stage.light.front + 100, 100))
    assert stage.is_lit(stage.spawn("slime", stage.light.front - 1, 100))


def test_a_boss_is_always_lit_and_an_elite_is_not(stage):
    boss, elite = stage.spawn("hollow_king", 300), stage.spawn("dread_knight", 300)
    assert stage.is_lit(boss)

    lighting.add_oil(-1)
    stage.repeat(LightSystem, 3)

    assert (stage.is_lit(boss), stage.is_lit(elite)) == (True, False)


def test_an_attack_lights_a_monster_for_a_while(stage):
    archer = stage.spawn("slime", 300, busy_until=ticks(0.5))

    stage.repeat(LightSystem, stage.rules.light.revealed_seconds + 0.2)
    assert stage.is_lit(archer)
    stage.repeat(LightSystem, 0.5)
    assert not stage.is_lit(archer)


def test_a_blackout_leaves_only_the_heroes_glows(on_stage):
    pair = on_stage(party=["mage"])
    pair.place(-200, 100)
    pair.place(200, 100, hero=1)
    monsters = [pair.spawn("slime", x, y) for x, y in ((-200, 90), (200, 90), (-260, -100))]

    assert settled_front(pair, 0) == -HALF_WIDTH
    assert [pair.is_lit(one) for one in monsters] == [True, True, False]


def test_an_anchored_heros_ground_is_lit_even_in_a_blackout(on_stage):
    arena = on_stage(anchored=True)

    assert settled_front(arena, 0) > arena.content.rules.hero.anchor_x


def test_a_stage_scales_the_attack_of_every_rank(on_stage, content):
    ranks = {"normal": "slime", "elite": "dread_knight", "boss": "hollow_king"}
    plain = on_stage({"stage.open_field": {"attack": {}}})
    doubled = on_stage({"stage.open_field": {"attack": dict.fromkeys(ranks, 2)}})

    for kind in ranks.values():
        usual = plain.column("attack", plain.spawn(kind))
        assert doubled.column("attack", doubled.spawn(kind)) == 2 * usual


@pytest.mark.parametrize("name", ["gate_road", "frost_pass", "ossuary", "eclipse"])
def test_a_hero_is_in_the_light_exactly_where_the_ground_is_lit(name):
    arena, rng = Arena(stage=name), np.random.default_rng(0)
    for _, hazard in query(Hazard):
        hazard.state = "on"
    arena.view.beacons()[0].flame = 1.0
    for _ in range(10):
        arena.run(LightSystem)
    x, y = rng.uniform(-300, 300, 300), rng.uniform(-150, 130, 300)

    answers = []
    for place in zip(x, y, strict=True):
        arena.view.position.x, arena.view.position.y = place
        answers.append(lighting.is_in_light(arena.view.hero))

    assert answers == lighting.on_lit_ground(x, y).tolist()
    assert 0 < sum(answers) < len(answers)
