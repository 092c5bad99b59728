"""Pictures."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Model


class Sprite(Model):
    """A picture, as text grids in which each character is a palette colour and `.` is clear."""

    frames: Annotated[tuple[str, ...], Field(min_length=1, max_length=16)]
    """One grid for each frame, all of one size."""
    outline: bool = True
    """A dark outline is added around it."""
    glow: str = ""
    """The palette characters that the night does not dim, such as eyes."""
