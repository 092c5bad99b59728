from components.events import RunEnded, StructureDamaged
from game import Answer
from game.testing import Arena
from systems import LanternSystem


def test_the_run_is_lost_when_the_lantern_goes_out(siege):
    siege.run(LanternSystem)
    assert siege.game.outcome is None

    siege.view.lantern.current = 0
    siege.run(LanternSystem, LanternSystem)

    assert siege.told(RunEnded) == [RunEnded("lost")]


def test_monsters_batter_it_as_hard_as_the_difficulty_says():
    blows = {}
    for difficulty in ("normal", "easy"):
        arena = Arena(mode="siege", difficulty=difficulty)
        arena.spawn("slime", -240, -20)
        arena.play(1.5)
        [blow] = arena.told(StructureDamaged)
        assert blow.lantern and arena.view.lantern.share < 1
        blows[difficulty] = blow.damage / arena.stat("monster_attack")

    assert blows["easy"] == blows["normal"]


def test_a_heros_healing_does_not_mend_it(siege):
    siege.view.position.x, siege.view.position.y = -260, -20
    siege.view.lantern.current = 10
    siege.grant("skill.holy_light", 5)
    siege.spawn("slime", -230, -20, attack=0, health=1e6)

    siege.play(5)

    assert siege.view.lantern.current == 10


def test_a_hero_who_falls_with_it_at_the_time_limit_ends_the_run_once_with_no_revive():
    arena = Arena(mode="siege", seconds=1, gem_revives=True)
    arena.skip(1)
    arena.view.lantern.current = arena.view.health.current = 0

    arena.play(1)

    assert arena.told(RunEnded) == [RunEnded("lost")] and arena.choice is None


def test_a_revive_leaves_it_as_it_was_and_pays_scrap_for_those_it_clears():
    arena = Arena(mode="siege", gem_revives=True)
    arena.spawn("slime")
    arena.view.lantern.current, arena.view.health.current, arena.view.siege.scrap = 10, 0, 0
    arena.play(1)

    arena.answer(Answer("gems"))
    arena.play(0.1)

    assert (arena.view.lantern.current, arena.view.monsters.count) == (10, 0)
    assert arena.view.siege.scrap > 0 and arena.game.outcome is None
