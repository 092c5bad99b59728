"""Repeats a part of the field between the frames that draw it afresh."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from components.ecs.table import Floats, Ints
from components.ecs.tables import CreatureTable
from game.ui.field.frame_context import FrameContext
from game.ui.field.graphics.layers import RenderLayers
from game.ui.kit.redraw_timer import RedrawTimer, Turn

OFF_THE_FIELD = 100_000

Numbers = NDArray[np.float32]


class KeptDrawing:
    """What was drawn inside `layers.following` keeps up with its creature in every frame, and
    goes when that does. The rest stays where it was."""

    def __init__(self, layers: RenderLayers, turn: Turn) -> None:
        self._layers, self._timer = layers, RedrawTimer(turn)
        self._records = layers.sprites.records
        self._columns: Numbers | None = None
        """The sprites that were added as arrays, or None if nothing is kept."""
        self._rows: list[tuple[list[bytes], int, bytes]] = []
        """For each list of single records: the list, a record's floats, and what was added."""
        self._creatures: tuple[Ints, Floats]
        """The creatures' entities, and where they were drawn."""

    def draw(
        self,
        frame: FrameContext,
        draw: Callable[[], None],
        creatures: tuple[CreatureTable, Floats] | None = None,
        moving: bool = False,
    ) -> None:
        """Calls `draw`, or repeats what it added. `creatures` are the rows that it follows, and
        their x and y in this frame. What is `moving` by itself is always drawn afresh."""
        due = self._timer.is_due(frame.view, frame.interpolation, frame.crowded) or moving
        if not due and self._columns is not None:
            self._repeat(self._columns, self._moves(*creatures) if creatures else None)
        elif frame.crowded and not moving:
            self._record(draw)
            if creatures:
                self._creatures = creatures[0].entity.copy(), creatures[1]
        else:
            self._columns = None
            draw()

    def _record(self, draw: Callable[[], None]) -> None:
        lists = self._layers.single_records
        first, starts = self._records.count, [len(rows) for rows, _ in lists]
        draw()
        self._columns = self._records.since(first).copy()
        self._rows = [
            (rows, width, b"".join(rows[start:]))
            for (rows, width), start in zip(lists, starts, strict=True)
            if len(rows) > start
        ]

    def _repeat(self, columns: Numbers, moves: Numbers | None) -> None:
        """A record starts with its x and y, and ends with the row that it follows."""
        if columns.size:
            added = self._records.reserve(columns.shape[1])
            added[:] = columns
            if moves is not None:
                added[:2] += moves.take(columns[-1].astype(np.intp), axis=1)
        for rows, width, kept in self._rows:
            if moves is not None:
                records = np.frombuffer(kept, np.float32).reshape(-1, width).copy()
                records[:, :2] += moves.T[records[:, -1].astype(np.intp)]
                kept = records.tobytes()
            rows.append(kept)

    def _moves(self, table: CreatureTable, places: Floats) -> Numbers:
        """How far each creature has moved, with a last column of zeros for `NO_ROW`."""
        entities, before = self._creatures
        rows, moves = table.rows(entities), np.zeros((2, len(entities) + 1), np.float32)
        moves[:, :-1] = places.take(rows, axis=1, mode="clip") - before
        moves[0, (rows < 0).nonzero()[0]] = OFF_THE_FIELD
        return moves
