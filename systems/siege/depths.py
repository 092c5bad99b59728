"""What a depth adds to a Siege. It needs no world, so the screens use it too."""

from data.content import Content
from data.schema.fields import MOST_DEPTH
from systems.maths import compound


def strength(content: Content, depth: int) -> float:
    """Returns what this depth multiplies the health and attack of monsters by."""
    rules = content.rules.depths
    return (1 + rules.first_step) * compound(1 + rules.strength, depth) if depth else 1.0


def rules_at(content: Content, depth: int) -> dict[str, int]:
    """Returns the level of each rule that holds at this depth, the shallowest rule first."""
    rules = sorted(content.depth_rule.items(), key=lambda pair: pair[1].depth)
    return {
        name: min(1 + (depth - rule.depth) // rule.every, rule.levels) if rule.every else 1
        for name, rule in rules
        if depth >= rule.depth
    }


def item_level(content: Content, depth: int, difficulty: str) -> int:
    """Returns that of the gear that drops."""
    return min(max(depth + content.difficulty[difficulty].item_levels, 0), MOST_DEPTH)
