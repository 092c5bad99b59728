"""Past runs: their records, replays and ratings, and exporting them."""

import json
from pathlib import Path

from game.profile.core.context import ProfileContext
from game.profile.core.transaction import ProfileTransaction
from game.profile.store.state import RunRecord
from game.profile.store.tables import ProfileTables
from game.replay import Replay

EXPORT_FORMAT = 1


class RunHistory:
    def __init__(self, context: ProfileContext) -> None:
        self._context = context

    def __len__(self) -> int:
        return self._context.state.runs

    def recent(self, limit: int = 20, skip: int = 0) -> list[RunRecord]:
        """One page of runs, the newest first."""
        read = self._context.store.read
        page = read(lambda tables: tables.newest_run_ids(skip + limit))[skip:][:limit]
        return read(lambda tables: list(filter(None, map(tables.record, page))))[:limit]

    def replay(self, record: RunRecord) -> Replay | None:
        """The run's replay, if it is kept: those of recent runs are, and of each run that set a
        personal best or led a board."""
        found = self._context.store.read(
            lambda tables: list(filter(None, [tables.replay(record.id)]))
        )
        return Replay.model_validate_json(found[0]) if found else None

    def rate(
        self, record: RunRecord, power: int | None = None, frustration: int | None = None
    ) -> None:
        """Stores how the run felt, each rating from 1 to 10."""
        given = {"power": power, "frustration": frustration}
        rating = {name: score for name, score in given.items() if score is not None}
        if not all(1 <= score <= 10 for score in rating.values()):
            raise ValueError("a rating is from 1 to 10")

        def write(tx: ProfileTransaction) -> None:
            if stored := tx.tables.record(record.id):
                stored.rating |= rating
                tx.tables.put_record(stored)

        self._context.change(write)

    def export(self, path: Path) -> None:
        """Writes every run and the journal as JSON. Raises `OSError`."""
        store = self._context.store
        store.wait()
        runs = [_exported(record) for record in reversed(store.read(ProfileTables.records))]
        export = {
            "format": EXPORT_FORMAT,
            "runs": runs,
            "journal": store.read(ProfileTables.journal),
        }
        path.write_text(json.dumps(export, ensure_ascii=False), "utf-8")


def _exported(record: RunRecord) -> dict[str, object]:
    fields = record.model_dump(mode="json", exclude={"earned", "shared"})
    earned = record.earned.model_dump(include={"choosing", "cleared_ticks"})
    picked = sorted(record.earned.picked)
    return fields | earned | record.earned.pace.model_dump() | {"picked": picked}
