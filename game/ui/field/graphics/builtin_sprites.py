"""Small sprites that no pack defines: icons, particles and digits. They are grey, to be tinted."""

import numpy as np
from numpy.typing import NDArray

from game.ui.art import Pixels, outlined

GREYS = {".": 0, "-": 130, "+": 195, "#": 255}
GLOW_RADIUS = 48

OUTLINED_GRIDS = {
    "alert": "### ### ### +#+ .+. ... ### +++",
    "cross": "..##.. ..##.. ###### ++##++ ..##.. ..++..",
    "guard": "####+++ ####+++ ####+++ ####+++ .###++. ..##+.. ...#...",
    "swerve": "..##..## .##..##. ##..##.. ++..++.. .++..++. ..++..++",
    "pointer": "####### .#####. ..+++.. ...+...",
    "drop": "..#.. ..#.. .###. ####+ ####+ .#++.",
    "heart": ".##.##. ####### ######+ .###++. ..#++.. ...+...",
    "mine": "...##... .######. ###++++- #++++++- --------",
    "corner": "#### #... #... #...",
    "mound": "....####.... ..###++#++.. .##+#+++-+-. #++-++-+----",
    "spike": "...#... ...#... ..##... ..##-.. ..##-.. ..#+-.. .##+-.. .##+--. .##+--. .#++--. "
    "##++--. ##++--- #+++---",
}
PARTICLE_GRIDS = {
    "pixel": "#",
    "star": "...#... ...#... ..###.. ####### ..###.. ...#... ...#...",
    "glint": ".#. ### .#.",
    "tongue": ".....+##... ..+#######. ########### ...+######. ......+#...",
    "chevron": "##... .##.. ..##. ...## ..##. .##.. ##...",
    "eye": "##......... #####...... ########... .####.####. .####.##### ..###.###.. ....###....",
    "puff": "..###.. .#####. ######+ #####++ ####+++ .+++++. ..+++..",
}
DIGIT_GRIDS = {
    "0": ".###. ##.## ##.## ##.## ##.## ##.## .###.",
    "1": "..##. .###. ..##. ..##. ..##. ..##. .####",
    "2": "####. ...## ...## .###. ##... ##... #####",
    "3": "####. ...## ...## .###. ...## ...## ####.",
    "4": "##.## ##.## ##.## ##### ...## ...## ...##",
    "5": "##### ##... ##... ####. ...## ...## ####.",
    "6": ".###. ##... ##... ####. ##.## ##.## .###.",
    "7": "##### ...## ...## ..##. .##.. .##.. .##..",
    "8": ".###. ##.## ##.## .###. ##.## ##.## .###.",
    "9": ".###. ##.## ##.## .#### ...## ...## .###.",
    "k": "##... ##... ##.## ####. ###.. ####. ##.##",
    "M": "#...# ##.## ##### ##### ##.## ##.## ##.##",
    "!": "##... ##... ##... ##... ##... ..... ##...",
    "+": "..... ..#.. ..#.. ##### ..#.. ..#.. .....",
    "-": "..... ..... ..... .#### ..... ..... .....",
}
OUTLINE_RGB = (18, 14, 31)


def by_name() -> dict[str, Pixels]:
    """All but the digits."""
    icons = {name: outlined_from_grid(grid) for name, grid in OUTLINED_GRIDS.items()}
    particles = {name: from_grid(grid) for name, grid in PARTICLE_GRIDS.items()}
    shapes = {"glow": glow, "disc": disc, "bubble": bubble, "shaft": shaft, "streak": streak}
    return icons | particles | {name: make() for name, make in shapes.items()}


def from_grid(grid: str) -> Pixels:
    grey = np.array([[GREYS[cell] for cell in row] for row in grid.split()], np.uint8)
    return np.dstack((grey, grey, grey, (grey > 0) * np.uint8(255)))


def outlined_from_grid(grid: str) -> Pixels:
    pixels: Pixels = outlined(from_grid(grid)[None], OUTLINE_RGB)[0]
    return pixels


def digit(char: str, large: bool) -> Pixels:
    """A digit on a dark plate of its own shape, which keeps it readable over white bones."""
    face = from_grid(DIGIT_GRIDS[char])
    if large:
        # Half as large again, by doubling the rows and columns that keep every stroke even.
        face = face[[0, 0, 1, 2, 3, 3, 4, 5, 5, 6, 6]][:, [0, 1, 1, 2, 2, 3, 3, 4]]
    height, width = face.shape[:2]
    plate = np.zeros((height + 3, width + 2, 4), np.uint8)
    for down in range(4):
        for along in range(3):
            plate[down : down + height, along : along + width][face[..., 3] > 0] = (
                *OUTLINE_RGB,
                255,
            )
    plate[1 : height + 1, 1 : width + 1][face[..., 3] > 0] = face[face[..., 3] > 0]
    return plate


def scaled(pixels: Pixels, scale: float) -> Pixels:
    """Scales the height and width from the middle out, so that a face stays symmetrical."""
    for axis in (-3, -2) if scale != 1 else ():
        size = pixels.shape[axis]
        steps = max(1, round(size * scale))
        offsets = (np.arange(steps) + 0.5 - steps / 2) * (size / steps) * 0.9999
        pixels = pixels.take((offsets + size / 2).astype(int), axis)
    return pixels


def doubled(frames: Pixels) -> Pixels:
    """Twice the size, with slopes kept smooth: a corner takes the colour of the two pixels that
    touch it, if they match and the other two do not."""
    middle = np.ascontiguousarray(frames).view(np.uint32)[..., 0]
    padded = np.pad(middle, ((0, 0), (1, 1), (1, 1)))
    upright = padded[:, :-2, 1:-1], padded[:, 2:, 1:-1]
    sideways = padded[:, 1:-1, :-2], padded[:, 1:-1, 2:]
    is_slope = (upright[0] != upright[1]) & (sideways[0] != sideways[1])
    large = middle.repeat(2, 1).repeat(2, 2)
    for row, column in np.ndindex(2, 2):
        takes = is_slope & (upright[row] == sideways[column])
        large[:, row::2, column::2] = np.where(takes, upright[row], middle)
    return large[..., None].view(np.uint8)


def glow() -> Pixels:
    return _white((1 - _distance(GLOW_RADIUS * 2, GLOW_RADIUS * 2)).clip(0) ** 1.8)


def disc() -> Pixels:
    return _white(_distance(32, 32) <= 1)


def bubble() -> Pixels:
    distance = _distance(26, 26)
    film = np.where(distance > 0.92, 0.9, 0.08 + 0.3 * distance**4) * (distance <= 1)
    film[5:7, 7:10] = film[7:9, 5:7] = 1
    return _white(film)


def shaft() -> Pixels:
    """A column of light that fades upward."""
    across = np.array([0.2, 0.35, 0.6, 1, 1, 0.6, 0.35, 0.2])
    return _white(np.linspace(0, 1, 64)[:, None] ** 1.2 * across)


def streak() -> Pixels:
    """A trail, brightest at its right end."""
    return _white(np.linspace(0, 1, 16)[None] ** 1.5)


def _distance(width: int, height: int) -> NDArray[np.float64]:
    x, y = ((np.arange(size) + 0.5) * 2 / size - 1 for size in (width, height))
    return np.asarray(np.hypot(x[None], y[:, None]))


def _white(opacity: NDArray[np.float64] | NDArray[np.bool_]) -> Pixels:
    pixels = np.full((*opacity.shape, 4), 255, np.uint8)
    pixels[..., 3] = opacity * 255
    return pixels
