import pytest

from components.ecs.handles import Health
from components.events import IncomePaid
from game.testing import Arena


@pytest.mark.parametrize("branch", [None, "mint", "lodestone"])
def test_a_standing_yard_pays_as_a_wave_ends_and_a_wreck_does_not(content, branch):
    arena = Arena(mode="siege", waves=True)
    arena.view.siege.phase = "ready"
    arena.grant("perk.night_shift")
    arena.build("salvage", branch=branch)
    arena.of(arena.build("salvage", x=50), Health).current = 0
    arena.play(0.05)
    before, waves = arena.view.siege.scrap, arena.view.waves
    for_the_wave = waves.wave.scrap
    waves.arrivals.clear()
    waves.pending_spawns.clear()

    arena.play(0.1)

    income = 1.5 * (content.branch[branch] if branch else content.tower["salvage"]).income[0]
    assert arena.view.siege.scrap - before == for_the_wave + income
    assert arena.told(IncomePaid) == [IncomePaid(0, income)]
