import pytest

from components.monsters import Boss
from components.stage import DRINKS, PACE
from data.schema.creatures import PhaseDef
from systems import BossPhaseSystem, MonsterSkillSystem, OilSystem


def with_second_phase(on_stage, **fields):
    phases = (PhaseDef(below=1, skills=["hex"]), PhaseDef(below=0.5, skills=["hex"], **fields))
    return on_stage({"monster.hollow_king": {"phases": phases}})


def test_a_boss_drinks_and_hurries_only_in_the_phase_that_says_so(on_stage):
    arena = with_second_phase(on_stage, drinks=0.01, pace=2)
    arena.spawn("hollow_king", arena.light.x, arena.light.y, health=100)
    arena.run(MonsterSkillSystem, BossPhaseSystem, OilSystem)
    assert (DRINKS.values[0], PACE.values[0], arena.light.drinkers) == (0, 1, 0)

    arena.view.monsters.health[0], arena.light.oil = 40, 1
    arena.run(MonsterSkillSystem, BossPhaseSystem)
    arena.repeat(OilSystem, 1)

    assert PACE.values[0] == 2
    assert 1 - arena.light.oil == pytest.approx(arena.rules.light.burn + 0.01)


@pytest.mark.parametrize(("x", "shrouded"), [(-270, 0), (300, 0.5)])
def test_a_boss_is_shrouded_only_in_the_dark(on_stage, x, shrouded):
    arena = with_second_phase(on_stage, shrouded=0.5)
    king = arena.spawn("hollow_king", x, health=40, max_health=100)

    arena.run(MonsterSkillSystem, BossPhaseSystem)

    assert arena.of(king, Boss).shrouded == shrouded
