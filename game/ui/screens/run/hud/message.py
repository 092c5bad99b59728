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
    age: float = 0
