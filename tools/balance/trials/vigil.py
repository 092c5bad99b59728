"""One tower, alone on its plot, against one wave of a Siege."""

import math

from pydantic import BaseModel

from components.ground import Circle
from components.start import Carried, Held, Start
from components.world import NEVER
from game import Content
from game.testing import Arena, edited
from tools.balance.work.job import Job

MOST_SECONDS, LOOK_EVERY, AT_THE_LANTERN = 90, 0.5, 30


class Toll(BaseModel):
    dealt: float
    passed: float
    """The health of those who got by."""


class Vigil(Job[Toll]):
    """No monster sees the hero, and whoever reaches the lantern leaves the field."""

    map: str
    plot: int
    tower: str
    level: int
    wave: int
    seed: int

    def perform(self, content: Content) -> Toll:
        mode = next(name for name, mode in content.mode.items() if mode.siege)
        blind = {
            f"monster.{name}": {"seeks": "lantern"}
            for name, m in content.monster.items()
            if m.seeks == "hero"
        }
        held = Held(
            towers=((self.tower, self.plot, self.level, 1, content.tower[self.tower].priority, 0),)
        )
        start = Start(wave=self.wave, build=(), carried=Carried(siege=held))
        arena = Arena(
            edited(content, blind), waves=True, mode=mode, map=self.map, seed=self.seed, start=start
        )
        view, lantern, passed = arena.view, content.map[self.map].lantern, 0.0
        view.hero.shrouded_until = NEVER
        for _ in range(round(MOST_SECONDS / LOOK_EVERY)):
            arena.events.clear()
            arena.play(LOOK_EVERY)
            monsters = view.monsters
            there = Circle(lantern.x, lantern.y, AT_THE_LANTERN).covers(
                monsters.x, monsters.y, monsters.size
            )
            passed += math.fsum(monsters.health[there].tolist())
            monsters.end(there.nonzero()[0])
            if not view.night.wave:
                break
        arena.close()
        return Toll(dealt=math.fsum(view.tally.damage_dealt.values()), passed=passed)

    def read(self, text: str) -> Toll:
        return Toll.model_validate_json(text)
