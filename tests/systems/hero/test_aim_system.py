from components import Health
from systems import AimSystem, DeathSystem, DespawnSystem


def test_attacks_go_for_the_nearest_monster(arena):
    arena.spawn("slime", x=90)
    near = arena.spawn("slime", x=-40)

    arena.run(AimSystem)

    assert arena.view.hero.target == near
    assert arena.view.hero.nearby == 1


def test_a_lock_holds_until_its_monster_dies(arena):
    near, far = arena.spawn("slime", x=20), arena.spawn("slime", x=150)
    arena.press(lock=(155, 5))
    arena.run(AimSystem)
    arena.press()
    arena.run(AimSystem)
    assert arena.view.hero.target == far

    arena.of(far, Health).current = 0
    arena.run(DeathSystem, DespawnSystem, AimSystem)

    assert arena.view.hero.target == near


def test_a_click_on_bare_ground_lets_go(arena):
    arena.spawn("slime", x=150)
    for point in ((150, 0), (-200, 0)):
        arena.press(lock=point)
        arena.run(AimSystem)

    assert arena.view.hero.locked == 0
