"""Splits the players who send figures between two packs. One split runs at a time."""

import secrets

from game.online import ApiError
from game.online.api.figures import Split, SplitPack, SplitPlace, SplitSide
from game.online.text import clean_text
from tools.server.store.database import SqlConnection, new_id

MAX_LISTED = 100
SIDES: tuple[SplitSide, ...] = ("A", "B")


def start(
    sql: SqlConnection, name: str, a: SplitPack | None, b: SplitPack | None, now: float
) -> None:
    """A side with no pack plays the base. Raises `ApiError` if a split is running."""
    if split := running(sql):
        raise ApiError("full", f'the split "{split.name}" is running: stop it first')
    sql.change(
        "INSERT INTO splits VALUES (?, ?, ?, ?, ?, NULL)",
        *(new_id(), clean_text(name, "title")),
        *(pack.model_dump_json() if pack else None for pack in (a, b)),
        now,
    )


def stop(sql: SqlConnection, now: float) -> bool:
    """Returns whether one was running."""
    return sql.change("UPDATE splits SET ended = ? WHERE ended IS NULL", now) > 0


def latest(sql: SqlConnection, count: int = MAX_LISTED) -> list[Split]:
    """The newest first."""
    return [
        Split(id=split, name=name, a=_pack(a), b=_pack(b), started=started, ended=ended)
        for split, name, a, b, started, ended in sql.rows(
            "SELECT * FROM splits ORDER BY rowid DESC LIMIT ?", count
        )
    ]


def running(sql: SqlConnection) -> Split | None:
    return next((split for split in latest(sql, 1) if split.ended is None), None)


def side_of(sql: SqlConnection, split: str | None, player: str) -> SplitSide | None:
    query = "SELECT side FROM split_sides WHERE split = ? AND player = ?"
    side: SplitSide | None = sql.value(query, split, player)
    return side


def side_sizes(sql: SqlConnection, split: str) -> dict[SplitSide, int]:
    query = "SELECT count(*) FROM split_sides WHERE split = ? AND side = ?"
    return {side: sql.value(query, split, side) for side in SIDES}


def place_of(sql: SqlConnection, player: str) -> SplitPlace | None:
    """The player's part in the running split. A newcomer joins the smaller side, or either at
    random if they are level, and stays there."""
    if not (split := running(sql)):
        return None
    if not (side := side_of(sql, split.id, player)):
        sizes = side_sizes(sql, split.id)
        side = secrets.choice([one for one in SIDES if sizes[one] == min(sizes.values())])
        sql.change("INSERT INTO split_sides VALUES (?, ?, ?)", split.id, player, side)
    return SplitPlace(id=split.id, name=split.name, pack=split.a if side == "A" else split.b)


def _pack(stored: str | None) -> SplitPack | None:
    return SplitPack.model_validate_json(stored) if stored else None
