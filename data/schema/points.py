"""Places on the field."""

from typing import Annotated

from pydantic import Field

from data.schema.fields import Model

FieldX = Annotated[float, Field(ge=-320, le=360)]
FieldY = Annotated[float, Field(ge=-150, le=150)]


class Point(Model):
    """A place on the field."""

    x: FieldX
    """From -320 at the left to 320 at the right, past which it is out of sight."""
    y: FieldY
    """From -150 at the bottom to 150 at the top."""
