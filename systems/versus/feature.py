"""Plugs versus into a run: menace, sends, arrivals and overtime."""

import numpy as np

from components.config import ConfigError, RunConfig
from components.ecs.world import add_resources, resource
from components.run import Clock
from components.units import ticks
from components.versus import SENT_BY, Versus
from data.content import Content
from systems.feature import Feature
from systems.maths import MOST_AMOUNT, compound
from systems.versus.arrival_system import ArrivalSystem
from systems.versus.menace_system import MenaceSystem
from systems.versus.send_system import SendSystem


class VersusFeature(Feature):
    systems = {"spawn": (SendSystem, ArrivalSystem), "rewards": (MenaceSystem,)}
    columns = (SENT_BY,)
    hashed = {Versus: "menace combo_paid ready_at incoming"}

    def runs_in(self, content: Content, config: RunConfig) -> bool:
        return content.mode[config.mode].versus

    def complete_config(self, content: Content, config: RunConfig) -> RunConfig:
        if self.runs_in(content, config) and config.party:
            raise ConfigError(f"in {config.mode} each hero has a field of their own, not a party")
        return config

    def set_up(self) -> None:
        add_resources(Versus())

    def beyond_floor(self) -> int:
        return int(np.count_nonzero(SENT_BY.values))

    def monster_strength(self, strength: float) -> float:
        growth = resource(Content).rules.versus.overtime_strength
        return strength * min(compound(1 + growth, _overtime_steps()), MOST_AMOUNT)

    def monster_pace(self) -> float:
        return 1 + resource(Content).rules.versus.overtime_pace * _overtime_steps()


def _overtime_steps() -> int:
    """They go by the clock, so that keeping a boss alive does not hold back the night."""
    rules = resource(Content).rules.versus
    return max(resource(Clock).tick - ticks(rules.overtime), 0) // ticks(rules.overtime_step)
