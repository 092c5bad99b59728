"""Gold and XP."""

from components.ecs.world import resource
from components.loot import Progression
from components.run import RunStats
from data.content import Content
from systems import feature
from systems.maths import MOST_AMOUNT, compound


def earn(gold: float) -> None:
    progression, stats = resource(Progression), resource(RunStats)
    progression.gold = min(progression.gold + gold, MOST_AMOUNT)
    stats.gold_earned = min(stats.gold_earned + gold, MOST_AMOUNT)
    for one in feature.active():
        one.on_earn(gold)


def spend(gold: float) -> None:
    resource(Progression).gold -= gold
    resource(RunStats).gold_spent += gold


def can_afford(gold: float) -> bool:
    return gold <= resource(Progression).gold


def xp_step(level: int) -> float:
    """Returns the XP from this level to the next."""
    rules = resource(Content).rules.levels
    totals = (0.0, *rules.xp_totals)
    listed = min(level, len(rules.xp_totals))
    return max(1.0, totals[listed] - totals[listed - 1]) * compound(rules.growth, level - listed)
