"""Friends who stand by an ember warm it, until its hero rises."""

import math

from components.config import RunConfig
from components.ecs.world import resource
from components.hero import Deeds
from components.units import TICKS_PER_SECOND
from data.content import Content
from systems import party
from systems.combat import triggers
from systems.hero import embers
from systems.maths import TINY
from systems.stats.stat_values import stat
from systems.system import System


class EmberSystem(System):
    period, offset = 3, 0

    def run(self, tick: int) -> None:
        rules = resource(Content).rules.party
        if not rules.raise_radius:
            return
        reach = math.inf if resource(RunConfig).anchored else rules.raise_radius
        step = self.period / TICKS_PER_SECOND / rules.raise_seconds
        for hero, ember in embers.of_fallen():
            friends = party.friends_near(hero, reach)
            speed = math.fsum(stat(friend, "raising") for friend in friends) if friends else -1
            ember.warmth = max(0.0, ember.warmth + step * speed)
            if ember.warmth >= 1 - TINY:
                embers.rise(hero, rules.raise_health, rules.raise_guard)
                for friend in friends:
                    friend.get(Deeds).raises += 1
                    triggers.queue_event(friend, "raise")
