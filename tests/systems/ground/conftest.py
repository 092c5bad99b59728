import numpy as np
import pytest
from pydantic import TypeAdapter

from components.units import NEVER
from components.waves import SpawnGroup
from data.ground_grid import segments
from data.schema.stage import StageDef
from game.testing import Arena, edited
from systems.monsters import spawning


def written(value):
    """Turns `(x, y)` into a point, as a pack writes one."""
    if isinstance(value, tuple):
        return {"x": value[0], "y": value[1]}
    if isinstance(value, dict):
        return {key: written(item) for key, item in value.items()}
    return [written(item) for item in value] if isinstance(value, list) else value


class GroundArena(Arena):
    def place(self, x, y=0, hero=0):
        allies = self.view.allies
        allies.x[hero] = allies.last_x[hero] = x
        allies.y[hero] = allies.last_y[hero] = y

    def crowd(self, monster, x, y, **fields):
        self.game.enter()
        x, y = np.array(x, float), np.array(y, float)
        return spawning.spawn_group(SpawnGroup(monster, x, y, **fields))

    def protect(self):
        self.view.hero.invulnerable_until, self.view.progression.level = NEVER, 1000

    def next_wave(self):
        number = self.view.waves.number
        self.view.waves.wave, self.view.waves.next_wave_at = None, 0
        self.play(1 / 60)
        self.view.waves.arrivals.clear()
        assert self.view.waves.number == number + 1

    def least_gap(self, x, y):
        """The least distance from these points to any obstacle, worked out with no grid."""
        x, y, least = np.array(x, float, ndmin=1), np.array(y, float, ndmin=1), np.inf
        for obstacle in self.view.stage.obstacles.values():
            for a, b in segments(obstacle):
                dx, dy = b.x - a.x, b.y - a.y
                along = (((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
                gaps = np.hypot(x - a.x - along * dx, y - a.y - along * dy) - obstacle.radius
                least = min(least, gaps.min(initial=np.inf))
        return least


@pytest.fixture
def ground(content):
    """Makes an arena on the open field, with one `obstacle`, `hazard` or `breakable` named
    "it", or with several by name. Its waves bring nothing."""
    made = []

    def make(config=None, changes=None, **fields):
        for kind in ("obstacle", "hazard", "breakable"):
            if kind in fields:
                fields[f"{kind}s"] = {"it": fields.pop(kind)}
        for kind in ("obstacles", "breakables"):
            fields[kind] = {k: {"sprite": "rock"} | v for k, v in fields.get(kind, {}).items()}
        stage = {
            name: TypeAdapter(StageDef.model_fields[name].annotation).validate_python(
                written(value)
            )
            for name, value in fields.items()
        }
        empty = {f"wave.{name}": {"floor": 0} for name in content.wave}
        changed = edited(content, {"stage.open_field": stage, **empty, **(changes or {})})
        made.append(GroundArena(changed, stage="open_field", **config or {}))
        return made[-1]

    yield make
    for arena in made:
        arena.close()
