import pytest

from components import Tower
from components.ecs.handles import Health
from components.ecs.rng import RngStreams
from components.events import MonstersDamaged, SkillCast
from systems import TowerSystem


def dummy(siege, x, y=0, kind="slime", health=1e6, **columns):
    return siege.spawn(kind, x, y, health=health, speed=0, defence=0, **columns)


def struck(siege):
    return {entity for event in siege.told(MonstersDamaged) for entity in event.entities.tolist()}


def test_a_tower_fires_only_at_what_is_in_range_and_gets_the_credit(siege):
    siege.build("arrow")
    reach = siege.content.skill["tower_arrow"].range
    near, _ = dummy(siege, reach - 5), dummy(siege, 0, reach + 20)

    siege.play(2)

    assert struck(siege) == {near}
    assert list(siege.view.damage.dealt) == ["tower.arrow"]


@pytest.mark.parametrize(
    ("priority", "expected"), [("first", 0), ("nearest", 1), ("strongest", 2), ("fliers", 3)]
)
def test_it_aims_by_its_priority(siege, priority, expected):
    siege.of(siege.build("arrow", x=-100, y=44), Tower).priority = priority
    foes = [
        dummy(siege, -170, 40),
        dummy(siege, -100, 70),
        dummy(siege, -50, 80, health=2e6),
        dummy(siege, -30, 0, "gargoyle"),
    ]

    siege.play(1)

    assert struck(siege) == {foes[expected]}


def test_it_can_aim_at_the_thick_of_the_crowd(siege):
    siege.of(siege.build("arrow"), Tower).priority = "crowd"
    dummy(siege, -40, 20)
    crowd = {dummy(siege, 60, y) for y in (0, 2, 4)}

    siege.play(0.4)

    assert struck(siege) and struck(siege) <= crowd


def test_it_leads_a_runner(siege):
    siege.build("arrow", x=70, y=100)
    runner = siege.spawn("lamp_thief", 120, 20, health=1e6)

    siege.play(1.2)

    assert len(siege.told(MonstersDamaged)) == 2 and struck(siege) == {runner}


def test_a_grounded_tower_neither_aims_at_fliers_nor_hits_them(siege):
    siege.build("mortar")
    dummy(siege, 100, kind="gargoyle")
    siege.play(1)
    assert not siege.told(SkillCast)

    walker = dummy(siege, 100)
    siege.play(2)

    assert struck(siege) == {walker}


def test_a_wreck_does_not_fire(siege):
    siege.of(siege.build("arrow"), Health).current = 0
    dummy(siege, 50)

    siege.run(TowerSystem)

    assert not siege.told(SkillCast)


def test_no_tower_rolls_a_die_or_gains_from_the_heros_own_cards(siege):
    for key in (
        "enhancement.attack",
        "enhancement.crit_chance",
        "perk.brutality",
        "perk.multishot",
    ):
        siege.grant(key)
    fighters = [name for name, tower in siege.content.tower.items() if not tower.aura]
    for name in fighters:
        siege.build(name, level=3)
    dummy(siege, 40)

    siege.play(4)

    hits = [event for event in siege.told(MonstersDamaged) if event.source.role == "tower"]
    assert {event.source.key for event in hits} == {f"tower.{t}" for t in fighters}
    for event in hits:
        burning = siege.content.status["burning"].damage / 2
        usual = burning if event.source.status else event.source.skill.damage[2]
        assert event.damage.tolist() == [usual]
    assert siege.the(RngStreams).combat.drawn == 0
