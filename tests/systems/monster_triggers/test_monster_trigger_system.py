from components.stats import TriggerState
from data.schema.effects import Trigger
from game.testing import Arena, edited
from systems.monster_triggers.monster_trigger_system import MOST_AT_ONCE


def paying(content, **trigger):
    """An arena whose slimes pay one gold whenever the trigger fires."""
    triggers = (Trigger.model_validate({"do": [{"gain": "gold"}], **trigger}),)
    return Arena(edited(content, {"monster.slime": {"triggers": triggers}}), party=["mage"])


def test_each_monster_has_its_own_limit_whichever_hero_is_near(content):
    arena = paying(content, on="time", limit=2)
    for kind in ("slime", "slime", "bat"):
        arena.spawn(kind, 200, 50, speed=0)
    arena.play(0.15)

    arena.view.position.x = -250
    arena.play(1)

    assert arena.view.progression.gold == 4


def test_a_killing_hit_is_a_death_and_no_hurt(content):
    for on, gold in (("hurt", 1), ("death", 2)):
        arena = paying(content, on=on)
        arena.hit(*(arena.spawn("slime", 200, health=h) for h in (1, 1, 50)), damage=5)

        arena.play(0.1)

        assert arena.view.progression.gold == gold


def test_a_crowd_takes_turns_and_is_forgotten_once_it_has_gone(content):
    arena = paying(content, on="time", limit=1)
    slimes = [arena.spawn("slime", 250, n - 50, speed=0) for n in range(100)]
    arena.play(0.1)
    assert arena.view.progression.gold == MOST_AT_ONCE

    arena.play(1)
    assert arena.view.progression.gold == 100

    arena.view.monsters.xp[:] = 0
    arena.hit(*slimes, damage=1000)
    arena.play(9)
    assert not [name for name in arena.the(TriggerState).fired if name.startswith("monster ")]
