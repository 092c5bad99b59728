"""The battlefield. It reads a run's view and events, and never changes the run."""

from game.ui.field.field import Field
from game.ui.field.options import FieldOptions

__all__ = ["Field", "FieldOptions"]
