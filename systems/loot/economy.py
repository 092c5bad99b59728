"""Gold and XP."""

from components.ecs.world import resource
from components.loot import Progression
from components.run import RunStats
from data.content import Content
from systems.maths import compound


def earn(gold: float) -> None:
    resource(Progression).gold += gold
    resource(RunStats).gold_earned += gold


def spend(gold: float) -> None:
    resource(Progression).gold -= gold
    resource(RunStats).gold_spent += gold


def xp_step(level: int) -> float:
    """The XP from this level to the next."""
    rules = resource(Content).rules.levels
    totals = (0.0, *rules.xp_totals)
    listed = min(level, len(rules.xp_totals))
    return max(1.0, totals[listed] - totals[listed - 1]) * compound(rules.growth, level - listed)
