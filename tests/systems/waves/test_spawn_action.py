from components.combat import ActionContext
from components.ecs.tables import Monsters
from components.waves import WaveState
from data.schema.actions import SpawnAction
from systems.combat.actions import perform
from systems.waves.spawn_action import MOST_WAITING, SPREAD


def send(arena, level=1, **keys):
    context = ActionContext(arena.view.hero, "perk.test", level)
    perform((SpawnAction(spawn="slime", **keys),), context)


def test_monsters_walk_in_from_the_edge_after_a_warning(arena):
    send(arena, level=2, count=[1, 3])
    arena.play(0.5)
    assert arena.the(Monsters).count == 0

    arena.play(0.4)
    assert arena.the(Monsters).count == 3
    assert (arena.the(Monsters).x > 300).all()


def test_they_can_rise_where_the_event_happened(arena):
    send(arena, count=5, at="target")

    group = arena.the(WaveState).pending_spawns[0].group
    assert len(set(group.x.tolist())) == 5
    assert max(abs(group.x).max(), abs(group.y).max()) <= SPREAD / 2


def test_a_count_of_none_sends_nothing_and_a_flood_is_cut_short(arena):
    send(arena, count=0)
    assert not arena.the(WaveState).pending_spawns

    for _ in range(2 * MOST_WAITING):
        send(arena)
    assert len(arena.the(WaveState).pending_spawns) == MOST_WAITING
