"""Reduces a field to the few hundred bytes that a rival's panel shows."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from components.units import HALF_DEPTH, HALF_WIDTH
from components.versus import SENT_BY
from game.run import Run
from game.versus.messages import CROWD_COLUMNS, CROWD_ROWS, Glimpse

THICK = 3
"""The monsters that make a cell `MANY`."""
_SHIFTS = np.array([6, 4, 2, 0], np.uint8)


class Cell(IntEnum):
    EMPTY = 0
    FEW = 1
    MANY = 2
    SENT = 3


def glimpse_of(run: Run) -> Glimpse:
    view, monsters = run.view, run.view.monsters
    rows = (monsters.live_row(entity) for entity, _ in view.bosses())
    boss = next((row for row in rows if row is not None), None)
    menace = view.versus.menace if view.versus else 0
    return Glimpse(
        health=_percent(view.health.share),
        oil=_percent(view.light.oil if view.light else 1),
        menace=_percent(menace / run.content.rules.versus.most_menace),
        front=_place(view.light.front, 0)[0] if view.light else 100,
        wave=max(view.waves.number, 1),
        level=view.progression.level,
        kills=view.run_stats.kills,
        monsters=monsters.count,
        choosing=run.choice is not None,
        hero=_place(view.position.x, view.position.y),
        boss=None if boss is None else _place(monsters.x.item(boss), monsters.y.item(boss)),
        crowd=(_cells(run).reshape(-1, 4) << _SHIFTS).sum(1, np.uint8).tobytes().hex(),
    )


def crowd_cells(crowd: str) -> NDArray[np.uint8]:
    """Returns a glimpse's crowd as rows of `Cell`, from the top."""
    packed = np.frombuffer(bytes.fromhex(crowd), np.uint8)
    return ((packed[:, None] >> _SHIFTS) & 3).astype(np.uint8).reshape(CROWD_ROWS, CROWD_COLUMNS)


def _cells(run: Run) -> NDArray[np.uint8]:
    monsters = run.view.monsters
    column = np.floor((monsters.x / HALF_WIDTH + 1) / 2 * CROWD_COLUMNS)
    row = np.clip((1 - monsters.y / HALF_DEPTH) / 2 * CROWD_ROWS, 0, CROWD_ROWS - 1).astype(int)
    shown = (column >= 0) & (column < CROWD_COLUMNS)
    index = row * CROWD_COLUMNS + column.astype(int)
    counts = np.bincount(index[shown], minlength=CROWD_ROWS * CROWD_COLUMNS)
    cells = np.digitize(counts, (1, THICK)).astype(np.uint8)
    cells[index[shown & (run.view.column(SENT_BY) > 0)]] = Cell.SENT
    return cells


def _place(x: float, y: float) -> tuple[int, int]:
    return _percent((x / HALF_WIDTH + 1) / 2), _percent((1 - y / HALF_DEPTH) / 2)


def _percent(share: float) -> int:
    return min(max(round(share * 100), 0), 100)
