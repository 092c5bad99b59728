"""The interface that each operating system's module fills in."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from game.ui.input.keyboard_layout import KeyboardLayout


class Desktop(ABC):
    """Making one also makes the window report each character key by its position."""

    def __init__(self, window: Any) -> None:
        self._window = window

    @abstractmethod
    def read_layout(self) -> KeyboardLayout:
        """The active layout. The player may switch it at any time, so call this often."""

    def place_window(self) -> None:
        """Moves a new window onto the screen, where the system does not do so itself."""
        return

    def set_text_input(self, enabled: bool) -> None:
        """Lets an input method, such as Pinyin, take keys only while there is a text field."""
        return

    def call_before_forced_exit(self, clean_up: Callable[[], object]) -> None:
        """For a system that can end the process without leaving the event loop."""
        return
