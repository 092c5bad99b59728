"""What a game keeps in order to explain a mismatch, and the report that it saves of one."""

import hashlib
import json
import platform
from pathlib import Path

import numpy as np

from data.home import home
from game.online.rooms.coop_messages import HASH_TURNS, MismatchFound
from game.online.rooms.hash_check import HASHES_KEPT
from game.replay import Replay
from game.run import Run


class HashHistory:
    """The hash of each field, at each recent second."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._by_turn: dict[int, tuple[int, dict[str, str]]] = {}
        """As (tick, hashes)."""

    def record(self, turn: int) -> str:
        """Returns one hash of the whole state."""
        fields = self._run.field_hashes()
        self._by_turn[turn] = self._run.tick, fields
        self._by_turn.pop(turn - 2 * HASHES_KEPT * HASH_TURNS, None)
        return hashlib.sha256("".join(fields.values()).encode()).hexdigest()[:16]

    def fields_at(self, turn: int) -> dict[str, str] | None:
        return self._by_turn[turn][1] if turn in self._by_turn else None

    def save_report(self, run_id: str, seat: int, found: MismatchFound) -> Path | None:
        """Returns None if it cannot be written."""
        tick, fields = self._by_turn.get(found.turn, (None, None))
        report = {
            "field": found.field,
            "tick": tick,
            "seat": seat,
            "hashes_by_seat": found.hashes,
            "system": platform.platform(),
            "python": platform.python_version(),
            "numpy": np.__version__,
            "fields": fields,
            "replay": Replay.of(self._run).model_dump(mode="json"),
        }
        path = home() / "logs" / f"mismatch-{run_id}-{seat}.json"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(report), "utf-8")
        except OSError:
            return None
        return path
