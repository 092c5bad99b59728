"""The player's settings for how the field looks."""

from dataclasses import dataclass

ENDED_SPEED = 0.4
"""Once a run is over, its last effects play in slow motion."""


@dataclass(frozen=True)
class FieldOptions:
    shake: float = 1.0
    """From 0 to 1."""
    flashes: bool = True
    damage_numbers: bool = True
    effect_opacity: float = 1.0
    """From 0 to 1, for the hero's own effects. Danger is never faded."""
    safe_danger: bool = False
    """Danger is yellow and dotted, instead of red."""
    quick_crowds: bool = True
    """In a crowd, the parts of the picture take turns at being drawn afresh."""
