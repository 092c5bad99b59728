import pytest

from components.choices import Answer
from components.ecs.handles import Health
from data.schema.fields import at
from tests.systems.siege.test_build_system import paused


@pytest.fixture
def barracks(siege):
    """One on the first plot, with the hero out of the way."""
    siege.view.position.x, siege.view.position.y = -300, -145
    plot = siege.view.siege.map.plots[0]
    return siege.build("barracks", 1, plot.x, plot.y)


def squad(arena):
    return [entity for entity, _ in arena.view.soldiers()]


def held(arena):
    return sum(target in squad(arena) for target in arena.view.monsters.target.tolist())


def test_each_stops_only_so_many_and_never_a_flier(siege, barracks, content):
    x, y = siege.position(squad(siege)[0])
    siege.spawn("gargoyle", x, y, speed=0)
    siege.play(0.1)
    assert held(siege) == 0

    for _ in range(12):
        siege.spawn("lamp_thief", x, y, speed=0, health=1e6)
    siege.play(0.1)
    assert held(siege) == len(squad(siege)) * at(content.tower["barracks"].soldiers.blocks, 1)


def test_a_runner_stays_and_fights(siege, barracks):
    x, y = siege.position(squad(siege)[0])
    thief = siege.spawn("lamp_thief", x + 10, y, health=1000)

    siege.play(2)

    assert abs(siege.position(thief)[0] - x) < 30 and siege.health(thief) < 1000
    assert min(siege.of(one, Health).share for one in squad(siege)) < 1


@pytest.mark.parametrize("wrecked", [False, True])
def test_the_fallen_come_back_while_the_tower_stands(siege, barracks, content, wrecked):
    fallen = siege.of(squad(siege)[0], Health)
    fallen.current = 0
    siege.of(barracks, Health).current *= not wrecked
    siege.play(0.3)
    assert fallen.current == 0

    siege.skip(at(content.tower["barracks"].soldiers.returns, 1))
    siege.play(0.3)
    assert fallen.share == (not wrecked)


def test_soldiers_come_and_go_with_their_tower_in_the_pause():
    arena = paused(1000)
    plan = [plan.tower for plan in arena.choice.plans].index("barracks")

    counts = []
    for answer in (arena.choice.building(0, plan), Answer("upgrade", 0), Answer("dismantle", 0)):
        arena.answer(answer)
        counts.append(len(squad(arena)))
    arena.answer(Answer("leave"))
    arena.play(0.2)

    assert counts == [2, 3, 0] and arena.view.allies.count == 2


def test_their_blows_strain_their_tower(siege, barracks):
    siege.grant("perk.overclock")
    siege.spawn("slime", *siege.position(squad(siege)[0]), speed=0, health=1000)

    siege.play(1)

    assert siege.of(barracks, Health).share < 1
