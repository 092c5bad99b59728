"""A Siege's fast-forward button."""

from components.events import BossArrived, Event, StructureDamaged
from components.units import ticks
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui

MAX_SPEED = 3
ALARM_GAP_TICKS = ticks(10)
"""A hit on the lantern is a new alarm if there has been none for this long."""
BUTTON = Box(1144, 67, 128, 36)


class FastForward:
    def __init__(self) -> None:
        self.speed = 1
        self._alarmed_at = -ALARM_GAP_TICKS

    def next_speed(self) -> None:
        self.speed = self.speed % MAX_SPEED + 1

    def on_events(self, events: list[Event], tick: int) -> None:
        """Returns to normal speed when a boss arrives, or at a new alarm."""
        for event in events:
            if isinstance(event, StructureDamaged) and event.lantern:
                self.speed = 1 if tick - self._alarmed_at >= ALARM_GAP_TICKS else self.speed
                self._alarmed_at = tick
            elif isinstance(event, BossArrived):
                self.speed = 1

    def draw(self, ui: Ui) -> None:
        hovered = ui.focus.add(FocusTarget("hurry", BUTTON, self.next_speed, mouse_only=True))
        ui.panel(BUTTON, theme.GOLD if hovered or self.speed > 1 else theme.STEEL, theme.INK, 0.9)
        ui.keycap(BUTTON.x + 8, BUTTON.cy, "hurry", 22, anchor=0)
        for index in range(MAX_SPEED):
            arrow = Box(BUTTON.right - 62 + index * 18, BUTTON.cy - 9, 16, 18)
            ui.shape("arrow", arrow, theme.GOLD if index < self.speed else theme.SLATE)
