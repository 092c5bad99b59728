"""Scores how the party is doing, and makes new monsters stronger or weaker."""

import math

from components.config import RunConfig
from components.ecs.world import resource
from components.run import RunStats
from components.units import TICKS_PER_SECOND
from components.waves import Adaptive, PerformanceSample
from data.content import Content
from data.schema.rules.waves import AdaptiveRules
from systems import party
from systems.system import System


class AdaptiveSystem(System):
    period, offset = TICKS_PER_SECOND, 23

    def run(self, tick: int) -> None:
        adaptive, rules = resource(Adaptive), resource(Content).rules.adaptive
        heroes, stats = party.heroes(), resource(RunStats)
        health = math.fsum(map(party.health_fraction, heroes)) / len(heroes)
        room = max(0.0, 1 - max(hero.nearby for hero in heroes) / rules.crowded)
        adaptive.samples.append(PerformanceSample(health, room, stats.kills, stats.spawned))
        if len(adaptive.samples) > rules.window:
            adaptive.samples.popleft()
        score = adaptive.score = _score(list(adaptive.samples), rules)
        if resource(RunConfig).adaptive:
            goal = rules.most if score > rules.high else rules.least if score < rules.low else 1
            adaptive.factor += (goal - adaptive.factor) * rules.ease


def _score(samples: list[PerformanceSample], rules: AdaptiveRules) -> float:
    came, killed = samples[-1].spawned - samples[0].spawned, samples[-1].kills - samples[0].kills
    score = (
        rules.health_weight * math.fsum(sample.health for sample in samples) / len(samples)
        + rules.room_weight * math.fsum(sample.room for sample in samples) / len(samples)
        + rules.kill_weight * (min(1, killed / came) if came else 1)
    )
    return score / (rules.health_weight + rules.room_weight + rules.kill_weight)
