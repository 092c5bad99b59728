"""The full schedule, with a crowd scattered over the field."""

from itertools import cycle
from typing import Any

import numpy as np

from components.config import Input
from components.ecs.spawn import spawn_pooled
from components.ecs.table import Floats
from components.units import HALF_DEPTH, HALF_WIDTH, NEVER, TICKS_PER_SECOND
from components.waves import SpawnGroup
from data.content import Content
from data.schema.actions import CastAction
from game import BOTS, make_config
from game.testing import Arena, edited
from systems.combat import spells
from systems.monsters import spawning
from systems.waves import wave_plan
from tools.bench.scene import PIERCE, SHOT_SIZE, SHOT_SPEED, TURNOVER, shots_for
from tools.bench.timing import clock

MIX_OF_WAVE = 5
CHAIN_MONSTERS = 1000
SPEED = 1.25
"""Outside a Siege, this stands for the mode's modifiers. How fast the crowd gathers decides how
many hits land, and tuning a mode must not change that."""


class CrowdScene:
    """The default hero fights in the middle, unhurt. Monsters are too tough to die of that, so
    that exactly the stated share do. There is no stage, so no horde adds to them and all are lit.
    In a Siege every plot has a tower, and nothing falls."""

    def __init__(
        self, content: Content, monsters: int, mode: str | None = None, **config: Any
    ) -> None:
        # With no level to gain and no draft from a chest, the hero's build stays the same.
        content = edited(content, {"stat.drafts": {"base": 0.0}})
        mode = make_config(content, mode=mode).mode
        if not content.mode[mode].siege:
            fixed: dict[str, dict[str, Any]] = {
                "stat.monster_speed": {"base": SPEED},
                f"mode.{mode}": {"modifiers": ()},
            }
            content = edited(content, fixed)
        self.arena, self.monsters = Arena(content, plain=False, mode=mode, **config), monsters
        if siege := self.arena.view.siege:
            for plot, (name, tower) in zip(siege.map.plots, cycle(content.tower.items())):
                self.arena.build(name, len(tower.prices), plot.x, plot.y)
        self.rng, self.bot = np.random.default_rng(0), BOTS["idle"](0)
        self.kinds = list(wave_plan.roster("normal", MIX_OF_WAVE))
        bolt = next(name for name, s in content.skill.items() if s.shape.kind == "projectile")
        self.spell = spells.spell(self.arena.view.hero, bolt, 1, "skill")
        self.arena.view.hero.invulnerable_until = NEVER
        self.arena.view.progression.level = 1000
        for index, kind in enumerate(self.kinds):
            self._spawn(kind, len(range(index, monsters, len(self.kinds))))

    def tick(self, timings: dict[str, float] | None = None) -> None:
        run, view = self.arena.game, self.arena.view
        while run.choice:
            run.answer(self.bot.choose(run))
        run.enter()
        self._spawn(self.kinds[run.tick % len(self.kinds)], self.monsters - view.monsters.count)
        self._fire(shots_for(self.monsters) - int(np.count_nonzero(view.shots.hostile == 0)))
        killed = self.rng.choice(self.monsters, int(self.monsters * TURNOVER), replace=False)
        view.monsters.health[killed] = 0
        view.allies.health[:] = view.allies.max_health
        run.step(Input(), timings)

    def close(self) -> None:
        self.arena.close()

    def _spawn(self, kind: str, count: int) -> None:
        if count > 0:
            spawning.spawn_group(SpawnGroup(kind, *_random_positions(self.rng, count)))
            monsters = self.arena.view.monsters
            monsters.health[-count:] = monsters.max_health[-count:] = 1e9

    def _fire(self, count: int) -> None:
        if count > 0:
            angle, born = self.rng.uniform(0, 2 * np.pi, count), self.arena.game.tick + 1
            spawn_pooled(
                self.arena.view.shots,
                count,
                *_random_positions(self.rng, count),
                vx=np.cos(angle) * SHOT_SPEED,
                vy=np.sin(angle) * SHOT_SPEED,
                size=SHOT_SIZE,
                damage=10,
                spell=self.spell.index,
                hits_left=PIERCE + 1,
                born_at=born,
                until=born + TICKS_PER_SECOND,
            )


def chain_explosion(content: Content) -> tuple[int, float]:
    """One kill sets off 1,000 weak monsters. Returns how many died, and the longest tick in ms."""
    arena = Arena(content)
    arena.grant(next(f"perk.{name}" for name in content.perk if _explodes_kills(content, name)))
    arena.view.hero.invulnerable_until, arena.view.progression.level = NEVER, 1000
    kind = next(iter(wave_plan.roster("normal", 1)))
    x, y = _random_positions(np.random.default_rng(0), CHAIN_MONSTERS)
    first, *_ = spawning.spawn_group(SpawnGroup(kind, x / 2, y / 2))
    arena.view.monsters.health[:] = 1
    arena.hit(first, damage=1)
    longest = 0.0
    for _ in range(2 * TICKS_PER_SECOND):
        while arena.choice:
            arena.answer(BOTS["idle"](0).choose(arena.game))
        start = clock()
        arena.game.step(Input())
        longest = max(longest, clock() - start)
    arena.close()
    return arena.view.run_stats.kills, longest * 1000


def _explodes_kills(content: Content, perk: str) -> bool:
    return any(
        trigger.on == "kill"
        and not trigger.when.model_fields_set
        and isinstance(action, CastAction)
        and content.skill[action.cast].shape.kind == "nova"
        for trigger in content.perk[perk].triggers
        for action in trigger.do
    )


def _random_positions(rng: np.random.Generator, count: int) -> tuple[Floats, Floats]:
    return rng.uniform(-HALF_WIDTH, HALF_WIDTH, count), rng.uniform(-HALF_DEPTH, HALF_DEPTH, count)
