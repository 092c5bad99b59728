"""Reads the PNG files of packs."""

import struct
from functools import lru_cache
from io import BytesIO

import numpy as np
from numpy.typing import NDArray

_HEADER = struct.Struct(">8s4x4sII")
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_UNREADABLE = "its file is not a whole PNG. Export it again as one"


def png_size(data: bytes) -> tuple[int, int]:
    """The width and height, from the header alone. Raises `ValueError` if there is none."""
    signature, chunk, width, height = _HEADER.unpack(data[: _HEADER.size].ljust(_HEADER.size))
    if (signature, chunk) != (_SIGNATURE, b"IHDR"):
        raise ValueError(_UNREADABLE)
    return width, height


@lru_cache(maxsize=4)
def read_png(data: bytes) -> NDArray[np.uint8]:
    """RGBA of shape (height, width, 4), not to be changed. Raises `ValueError` if it is damaged."""
    # Imported here, so that runs with no PNG and no window do not wait for Pillow.
    from PIL.PngImagePlugin import PngImageFile

    try:
        image = PngImageFile(BytesIO(data))
        if image.size != png_size(data):
            raise ValueError("it has two headers")
        if image.mode == "I;16":
            return _from_16_bit_grey(np.array(image), image.info.get("transparency"))
        return np.array(image.convert("RGBA"))
    except (OSError, SyntaxError, ValueError):
        raise ValueError(_UNREADABLE) from None


def _from_16_bit_grey(levels: NDArray[np.uint16], clear_level: int | None) -> NDArray[np.uint8]:
    """Pillow's own conversion clips these levels at 255, where it should scale them."""
    grey, alpha = levels >> 8, np.where(levels == clear_level, 0, 255)
    return np.dstack([grey, grey, grey, alpha]).astype(np.uint8)
