"""Reads the JSON that Aseprite exports beside a sprite sheet."""

import json
import re
from functools import lru_cache
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

MOST_JSON_BYTES = 1 << 20
_EXPORT = "Export it again, with File > Export Sprite Sheet > JSON Data"

_Pixel = Annotated[int, Field(ge=0, le=1 << 16)]


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class _Size(_Record):
    w: _Pixel
    h: _Pixel


class _Box(_Size):
    x: _Pixel
    y: _Pixel


class AsepriteFrame(_Record):
    in_sheet: _Box = Field(alias="frame")
    in_canvas: _Box = Field(alias="spriteSourceSize")
    """Smaller than the canvas if the frame was trimmed."""
    canvas: _Size = Field(alias="sourceSize")
    milliseconds: Annotated[int, Field(ge=1, le=1 << 16)] = Field(alias="duration")
    rotated: Literal[False] = False

    def cut_from(self, sheet: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """The frame's pixels, on its whole canvas."""
        box, place = self.in_sheet, self.in_canvas
        # Inner padding makes the box in the sheet larger than its pixels, by as much on each side.
        left, top = box.x + (box.w - place.w) // 2, box.y + (box.h - place.h) // 2
        canvas = np.zeros((self.canvas.h, self.canvas.w, 4), np.uint8)
        pixels = sheet[top : top + place.h, left : left + place.w]
        canvas[place.y : place.y + place.h, place.x : place.x + place.w] = pixels
        return canvas

    def fits(self, width: int, height: int) -> bool:
        """Whether it lies within a sheet of this size, and within its own canvas."""
        box, place = self.in_sheet, self.in_canvas
        return (
            (box.x + box.w <= width and box.y + box.h <= height)
            and (place.w <= box.w and place.h <= box.h)
            and (place.x + place.w <= self.canvas.w and place.y + place.h <= self.canvas.h)
        )


class AsepriteTag(_Record):
    name: str
    first: _Pixel = Field(alias="from")
    last: _Pixel = Field(alias="to")
    direction: Literal["forward", "reverse", "pingpong", "pingpong_reverse"] = "forward"
    repeat: Annotated[int, Field(ge=0, le=100)] = 0
    """How many passes it plays, or 0 if it does not say. Each way of a ping-pong is a pass."""

    def play_order(self) -> list[int]:
        """The indices of its frames, as they are shown."""
        way = list(range(self.first, self.last + 1))
        if self.direction.endswith("reverse"):
            way.reverse()
        if not self.direction.startswith("pingpong") or len(way) == 1:
            return way * (self.repeat or 1)
        cycle = way + way[-2:0:-1]
        return (cycle * self.repeat)[: 1 + self.repeat * (len(way) - 1)] or cycle


def _frames_as_list(frames: Any) -> Any:
    """The hash form is in play order, unless a formatter has sorted its keys as text. So names
    that differ only in their last number are ordered by it."""
    if not isinstance(frames, dict):
        return frames
    parts = {name: re.fullmatch(r"(.*\D|)(\d{1,9})(\D*)", name[-100:]) for name in frames}
    numbers = {name: int(part[2]) for name, part in parts.items() if part}
    alike = len({part and (part[1], part[3]) for part in parts.values()}) == 1
    names = sorted(numbers, key=numbers.__getitem__) if alike and numbers else frames
    return [frames[name] for name in names]


class _Meta(_Record):
    image: str = ""
    size: _Size | None = None
    tags: tuple[AsepriteTag, ...] = Field((), alias="frameTags")


class AsepriteSheet(_Record):
    frames: Annotated[
        tuple[AsepriteFrame, ...], Field(min_length=1), BeforeValidator(_frames_as_list)
    ]
    meta: _Meta = _Meta()

    def check_png_size(self, width: int, height: int) -> None:
        """Raises `ValueError` if a PNG of this size cannot be the one that it describes."""
        if (size := self.meta.size) and (size.w, size.h) != (width, height):
            raise ValueError(
                f"its JSON describes a sheet of {size.w} × {size.h}, but its PNG is {width} ×"
                f" {height}. Export the two together"
            )
        for number, frame in enumerate(self.frames, 1):
            if not frame.fits(width, height):
                raise ValueError(f"frame {number} lies outside its PNG or its canvas. {_EXPORT}")


@lru_cache(maxsize=64)
def read_aseprite(data: bytes) -> AsepriteSheet:
    """Reads the hash or the array form. Raises `ValueError`, saying what is wrong and where."""
    if data[4:6] == b"\xe0\xa5":
        raise ValueError("is Aseprite's own file. Use File > Export Sprite Sheet, with JSON Data")
    if len(data) > MOST_JSON_BYTES:
        raise ValueError(f"its JSON is larger than the limit of {MOST_JSON_BYTES >> 20} MB")
    try:
        sheet = AsepriteSheet.model_validate(json.loads(data))
    except json.JSONDecodeError as error:
        raise ValueError(
            f"its file is not JSON: {error.msg}, in line {error.lineno}. {_EXPORT}"
        ) from None
    except ValidationError as failure:
        first = failure.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the whole file"
        raise ValueError(
            f"its JSON is not Aseprite's, at {where}: {first['msg']}. {_EXPORT}"
        ) from None
    except (ValueError, RecursionError):
        raise ValueError(f"its file is not JSON in UTF-8. {_EXPORT}") from None
    if len({frame.canvas for frame in sheet.frames}) > 1:
        raise ValueError("its frames have canvases of several sizes. Export one sprite to a sheet")
    for tag in sheet.meta.tags:
        if not tag.first <= tag.last < len(sheet.frames):
            raise ValueError(
                f'its tag "{tag.name[:40]}" has frames {tag.first + 1} to {tag.last + 1}, but there'
                f" are {len(sheet.frames)}. Export all frames, the empty ones too"
            )
    return sheet
