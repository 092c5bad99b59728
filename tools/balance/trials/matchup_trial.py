"""The trial of a tower against one kind of monster, on a straight road."""

import math
from typing import Literal

from pydantic import BaseModel

from components.units import NEVER
from data.schema.fields import at
from data.schema.siege.maps import MapDef
from game import Content
from game.testing import Arena, edited
from tools.balance.siege_mode import siege_mode
from tools.balance.work.job import Job

Setting = Literal["alone", "among others", "far back"]
START, END, MOST_SECONDS, LOOK_EVERY = 130.0, -130.0, 30, 0.25
COLUMN = 150.0
"""How long the column of monsters is."""
PLACES: dict[Setting, float] = {"alone": 36, "among others": 36, "far back": 135}
"""How far the tower stands from the road."""
LATE_ATTACK = 2.0
"""Monsters hit about this much harder by the time that towers are at their last level."""
NEIGHBOURS = ((-55, -36), (0, -36), (55, -36))
FIRE_TO_KILL: dict[Setting, float] = {"alone": 30, "among others": 75, "far back": 30}
"""The column's health, in seconds of the first tower's fire at its last level."""


class MatchupResult(BaseModel):
    stopped: float
    """The health that the column had lost by the end of the road."""


class MatchupTrial(Job[MatchupResult]):
    """No monster sees the hero, or uses a skill. With no tower it measures the neighbours alone,
    which are the first towers of the menu at their last level."""

    kind = "Matchup"
    jobs_per_process = 10

    monster: str
    count: int
    setting: Setting
    toughness: float = 1
    """Multiplies the column's health, where towers would otherwise kill it all."""
    tower: str | None = None
    branch: str | None = None

    def perform(self, content: Content) -> MatchupResult:
        arena, whole = self._set_up(content)
        monsters, passed = arena.view.monsters, 0.0
        for _ in range(round(MOST_SECONDS / LOOK_EVERY)):
            arena.events.clear()
            arena.play(LOOK_EVERY)
            there = ((monsters.x < END) & (monsters.dead == 0)).nonzero()[0]
            passed += math.fsum(monsters.health[there].tolist())
            monsters.mark_dead(there)
            if not monsters.count:
                break
        passed += math.fsum(monsters.health[monsters.dead == 0].tolist())
        arena.close()
        return MatchupResult(stopped=whole - passed)

    def parse_result(self, text: str) -> MatchupResult:
        return MatchupResult.model_validate_json(text)

    def _set_up(self, content: Content) -> tuple[Arena, float]:
        """Returns the arena, and all the health of the column."""
        mode = siege_mode(content)
        arena = Arena(self._on_a_road(content), mode=mode, map="road")
        arena.view.hero.invulnerable_until = NEVER
        arena.view.position.x, arena.view.position.y = 300, -140
        first = sorted(content.tower, key=lambda name: content.tower[name].order)
        for name, (x, y) in zip(first, NEIGHBOURS * (self.setting == "among others"), strict=False):
            arena.build(name, len(content.tower[name].prices), x, y)
        if self.tower:
            level = len(content.tower[self.tower].prices)
            arena.build(self.tower, level, 0, PLACES[self.setting], self.branch)
        skill, level = (
            content.skill[content.tower[first[0]].skill],
            len(content.tower[first[0]].prices),
        )
        whole = FIRE_TO_KILL[self.setting] * at(skill.damage, level) / at(skill.cooldown, level)
        health = max(1.0, whole * self.toughness / self.count)
        attack = content.monster[self.monster].attack * LATE_ATTACK
        body = {"health": health, "healing_left": health * content.rules.combat.mend_limit, "xp": 0}
        for n in range(self.count):
            place = START + COLUMN * n / self.count, (n % 3 - 1) * 6
            arena.spawn(self.monster, *place, None, coin_chance=0, attack=attack, **body)
        return arena, health * self.count

    def _on_a_road(self, content: Content) -> Content:
        end = {"x": -300, "y": 0}
        road = {"lantern": end, "lanes": [{"points": [{"x": 340, "y": 0}, end]}]}
        plain = {"name": "Road", "scene": "-", "plots": [{"x": 0, "y": 100}]}
        seeks = content.monster[self.monster].seeks.replace("hero", "lantern")
        marching = {"seeks": seeks, "skills": (), "phases": (), "triggers": (), "on_death": None}
        blind = edited(content, {f"monster.{self.monster}": marching})
        return blind.model_copy(update={"map": {"road": MapDef.model_validate(road | plain)}})
