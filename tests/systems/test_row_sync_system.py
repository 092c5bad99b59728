import esper
import pytest

from components.ecs.spawn import despawn


@pytest.mark.parametrize(
    "delete", [despawn, esper.delete_entity, lambda entity: esper.delete_entity(entity, True)]
)
def test_a_monster_leaves_esper_and_its_table_however_it_is_deleted(arena, delete):
    king, slime = arena.spawn("hollow_king"), arena.spawn("slime", x=200)

    delete(king)
    arena.play(0.1)

    assert arena.view.monsters.entity.tolist() == [slime]
    assert not esper.entity_exists(king)
    assert arena.position(slime)[0] > 150 and arena.view.run_stats.kills == 0
