"""What every tab has."""

from data.content import Content
from game.ui.app import App
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

FOOTER = Box(226, 656, 758, 42)
"""The room between the Back button and the wallet."""


class Tab:
    label: str
    """In English."""
    icon: str

    def __init__(self, app: App) -> None:
        self.app, self.profile = app, app.profile

    @property
    def content(self) -> Content:
        return self.app.content

    def read(self) -> None:
        """Asks the profile for what is shown: on opening, and whenever that may have changed."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called each frame."""

    def draw(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError
