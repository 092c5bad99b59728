import numpy as np
import pytest

from components.units import NEVER
from components.waves import SpawnGroup
from game.testing import Arena, edited
from systems.monsters import spawning

STAGE = "open_field"


class StageArena(Arena):
    """An arena on the open field. `rules` is that stage, so that tests follow its numbers."""

    def __init__(self, content, **config):
        super().__init__(content, stage=STAGE, **config)
        self.rules, self.light, self.horde = self.view.stage, self.view.light, self.view.horde

    def place(self, x, y=0, hero=0):
        position = self.game.views[hero].position
        position.x, position.y = x, y

    def crowd(self, monster, count, x=200, y=0, summoner=0, **fields):
        """Spawns a group at one point, and returns its entities."""
        self.game.enter()
        place = np.full(count, float(x)), np.full(count, float(y))
        return spawning.spawn_group(SpawnGroup(monster, *place, **fields), summoner)

    def column(self, name, entity):
        return getattr(self.view.monsters, name)[self.view.monsters.row_of[entity]]

    def is_lit(self, entity):
        return not self.column("unlit", entity)

    def repeat(self, system, seconds):
        """Runs one system alone, on its own ticks."""
        for _ in range(round(seconds * 60 / system.period)):
            self.view.clock.tick += system.period - 1
            self.run(system)


@pytest.fixture
def on_stage(content):
    """Makes arenas, with changes to the content as `edited` takes them."""
    made = []

    def make(changes=None, **config):
        made.append(StageArena(edited(content, changes or {}), **config))
        return made[-1]

    yield make
    for arena in made:
        arena.close()


@pytest.fixture
def stage(on_stage):
    return on_stage()


@pytest.fixture
def in_wave(on_stage, content):
    """Makes an arena whose first wave has just begun, with only what these fields give it.
    Nothing hurts the hero, who gains no level."""

    def make(changes=None, **fields):
        empty = {"budget": 0, "groups": (), "floor": 0, "arrivals": 1, "interval": 0.1}
        first = f"wave.{content.mode['survival'].waves[0]}"
        arena = on_stage({first: empty | fields} | (changes or {}), waves=True)
        arena.view.hero.invulnerable_until, arena.view.progression.level = NEVER, 1000
        while not arena.view.waves.wave:
            arena.play(1 / 60)
        return arena

    return make
