from components.stage import Light
from game.testing import Arena, edited
from systems.lamplight.feature import LamplightFeature

SLIME = {"lit_status": "sundered", "dark_status": "heavy"}


def test_a_monster_changes_status_as_the_light_comes_and_goes(circle):
    arena = circle(SLIME)
    slime = arena.spawn("slime", 20, 0, speed=0)

    arena.play(0.3)
    assert arena.has(slime, "heavy") and not arena.has(slime, "sundered")  # In the hero's glow.
    arena.the(Light).x = -40
    arena.play(0.3)
    assert arena.has(slime, "sundered") and not arena.has(slime, "heavy")


def test_off_a_stage_there_is_neither_light_nor_dark(content):
    arena = Arena(edited(content, {"monster.slime": SLIME}))
    slime = arena.spawn("slime", 200, 0, speed=0)

    arena.play(0.3)

    assert not arena.has(slime, "heavy") and not arena.has(slime, "sundered")
    assert not LamplightFeature().runs_in(arena.game.content, arena.game.config)
    arena.close()
