"""Where each Siege map lies: on the mainland, or on one of the isles that packs bring."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from data.content import Content

CLOSEST = 40
"""A region nearer than this to an earlier one, as an inherited one is, becomes an island."""
ISLES = [(x + shift, y) for y, shift in ((88, 0), (172, 22), (256, 0)) for x in (64, 164, 264, 364)]


class Place(NamedTuple):
    """In the land's pixels, from its top left."""

    map: str
    x: float
    y: float
    island: bool


def pages(content: Content, names: Sequence[str]) -> list[tuple[Place, ...]]:
    """Returns what each page of the land holds: first the mainland, then the isles."""
    mainland: list[Place] = []
    islands = []
    for name in names:
        at = content.map[name].region
        if at and all(dist((at.x, at.y), (one.x, one.y)) >= CLOSEST for one in mainland):
            mainland.append(Place(name, at.x, at.y, island=False))
        else:
            islands.append(name)
    chains = [
        [Place(name, *at, island=True) for name, at in zip(islands[first:], ISLES, strict=False)]
        for first in range(0, len(islands), len(ISLES))
    ]
    return [tuple(page) for page in (mainland, *chains) if page]
