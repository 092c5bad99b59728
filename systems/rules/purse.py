"""Gold and XP."""

from components.hero import Purse
from components.run import Tally
from components.world import only
from data.content import Content
from systems.rules.maths import compound


def earn(gold: float) -> None:
    only(Purse).gold += gold
    only(Tally).gold_earned += gold


def spend(gold: float) -> None:
    only(Purse).gold -= gold
    only(Tally).gold_spent += gold


def xp_step(level: int) -> float:
    """The XP from this level to the next."""
    rules = only(Content).rules.levels
    totals = (0.0, *rules.xp_totals)
    listed = min(level, len(rules.xp_totals))
    return max(1.0, totals[listed] - totals[listed - 1]) * compound(rules.growth, level - listed)
