"""One banner or note."""

from dataclasses import dataclass

from game.ui.kit.text_layout import RichText
from game.ui.kit.theme import Colour


@dataclass
class BannerMessage:
    title: str
    colour: Colour
    detail: RichText = ""
    icon: str | None = None
    urgent: bool = False
    """It replaces the banner that is showing."""
    grand: bool = False
    """It is drawn large."""
    top: float | None = None
    """A banner's place on the page, chosen when it is first drawn."""
    age: float = 0
