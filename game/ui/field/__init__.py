"""The battlefield. It reads a run's view and events, and never changes the run."""

from game.ui.field.options import FieldOptions
from game.ui.field.renderer import FieldRenderer

__all__ = ["FieldOptions", "FieldRenderer"]
