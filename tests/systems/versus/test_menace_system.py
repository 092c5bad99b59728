from components.loot import Combo
from systems import DeathSystem, MenaceSystem
from systems.stage import lighting


def test_a_flare_earns_menace(arena, rules):
    arena.game.enter()
    lighting.flare(arena.view.hero)

    arena.run(MenaceSystem)

    assert arena.view.versus.menace == rules.flare_menace > 0


def test_an_elite_earns_menace_and_an_ordinary_monster_none(arena, rules):
    arena.spawn("slime", health=0)
    arena.spawn("dread_knight", health=0)

    arena.run(DeathSystem, MenaceSystem)

    assert arena.view.versus.menace == rules.kill_menace["elite"] > 0


def test_each_step_of_a_combo_earns_once_and_a_new_combo_earns_again(arena, rules):
    earned = []
    for steps in (0.9, 2, 2.9, 0, 1):
        arena.the(Combo).count = int(steps * rules.combo_kills)
        arena.run(MenaceSystem)
        earned.append(arena.view.versus.menace / rules.combo_menace)

    assert earned == [0, 2, 2, 2, 3]


def test_menace_has_a_limit(arena, rules):
    arena.the(Combo).count = 1000 * rules.combo_kills

    arena.run(MenaceSystem)

    assert arena.view.versus.menace == rules.most_menace
