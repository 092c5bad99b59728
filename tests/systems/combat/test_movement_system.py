from components.config import STICK
from systems import MovementSystem


def test_things_move_by_their_velocity_and_remember_where_they_were(arena):
    slime = arena.spawn("slime", x=50, vx=-60, vy=120)

    arena.run(MovementSystem)

    assert arena.position(slime) == (49, 2)
    assert arena.view.monsters.last_x.tolist() == [50]


def test_the_hero_keeps_to_the_lit_ground_and_pushes_through_monsters(arena):
    arena.spawn("slime", x=30, y=30, speed=0)
    arena.press(move_x=STICK, move_y=STICK)

    arena.play(3)

    assert arena.position() == (100, arena.content.rules.hero.top)


def test_no_monster_is_thrown_off_the_field(arena):
    slime = arena.spawn("slime", x=-319, y=149, vx=-900, vy=900)

    arena.run(MovementSystem)

    assert arena.position(slime) == (-320, 150)
