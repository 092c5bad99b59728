"""The trial of a tower: alone on its plot, against one wave of a Siege."""

import math

from pydantic import BaseModel

from components.areas import Circle
from components.checkpoint import Checkpoint, SiegeCheckpoint, Start
from components.units import NEVER
from game import Content
from game.testing import Arena, edited
from tools.balance.siege_mode import siege_mode
from tools.balance.work.job import Job

MOST_SECONDS, LOOK_EVERY, AT_THE_LANTERN = 90, 0.5, 30


class TowerTrialResult(BaseModel):
    dealt: float
    passed: float
    """The health of those who got by, or were still on their way when the time was up."""


class TowerTrial(Job[TowerTrialResult]):
    """No monster sees the hero, and whoever reaches the lantern leaves the field."""

    kind = "Vigil"

    map: str
    plot: int
    tower: str
    level: int
    wave: int
    seed: int

    def perform(self, content: Content) -> TowerTrialResult:
        arena, ground = self._set_up(content), content.map[self.map]
        view, monsters, passed = arena.view, arena.view.monsters, 0.0
        goal = Circle(ground.lantern.x, ground.lantern.y, AT_THE_LANTERN)
        for _ in range(round(MOST_SECONDS / LOOK_EVERY)):
            arena.events.clear()
            arena.play(LOOK_EVERY)
            there = goal.covers(monsters.x, monsters.y, monsters.size).nonzero()[0]
            passed += math.fsum(monsters.health[there].tolist())
            monsters.mark_dead(there)
            if not view.waves.wave:
                break
        passed += math.fsum(monsters.health[monsters.dead == 0].tolist())
        arena.close()
        return TowerTrialResult(dealt=math.fsum(view.damage.dealt.values()), passed=passed)

    def parse_result(self, text: str) -> TowerTrialResult:
        return TowerTrialResult.model_validate_json(text)

    def _set_up(self, content: Content) -> Arena:
        mode = siege_mode(content)
        hunters = (name for name, monster in content.monster.items() if monster.seeks == "hero")
        blind = edited(content, {f"monster.{name}": {"seeks": "lantern"} for name in hunters})
        tower = (self.tower, self.plot, self.level, 1, content.tower[self.tower].priority, 0)
        start = Start(
            wave=self.wave, build=(), carried=Checkpoint(siege=SiegeCheckpoint(towers=(tower,)))
        )
        arena = Arena(blind, waves=True, mode=mode, map=self.map, seed=self.seed, start=start)
        arena.view.hero.invulnerable_until = NEVER
        return arena
