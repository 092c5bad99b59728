"""A hero's values of the counters that packs define."""

from dataclasses import dataclass, field


@dataclass
class Counters:
    values: dict[str, float] = field(default_factory=dict)
    """A counter that the hero has never had any of is left out."""
    rests_until: dict[str, int] = field(default_factory=dict)
    """When each may decay again."""
