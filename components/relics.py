"""A hero's relics."""

from dataclasses import dataclass, field


@dataclass
class Relics:
    """All by id."""

    held: list[str] = field(default_factory=list)
    """In the order gained."""
    offered: str | None = None
    """What the merchant carries for this hero, while he is here."""
    seen: list[str] = field(default_factory=list)
    """Every offer so far. None comes again while there are others."""
