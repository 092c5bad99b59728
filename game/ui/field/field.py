"""Draws the battlefield."""

from collections.abc import Sequence

from components.events import Event
from data.content import Content
from game.ui.art import Art
from game.ui.field.options import FieldOptions
from game.view import View


class Field:
    def __init__(self, art: Art, content: Content) -> None:
        self.options = FieldOptions()

    def reset(self) -> None:
        """Forgets the last run."""

    def see(self, events: Sequence[Event], view: View) -> None:
        """Takes in what a tick or an answer did."""

    def update(self, seconds: float) -> None:
        """Moves the effects on, in real time."""

    def draw(self, view: View | None, between: float, viewport: tuple[int, int, int, int]) -> None:
        """Draws into `viewport` of the active framebuffer. With no view, only the backdrop."""

    def take_hit_stop(self) -> float:
        """Seconds for which the caller should hold the simulation."""
        return 0.0
