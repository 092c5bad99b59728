"""When events, seasons and boards start and end. Every day is a UTC day."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from data.content import Content
from data.schema.progress.calendar import Board, Dated


class Span(NamedTuple):
    first: date
    after: date
    """The first day that is not in it."""

    def seconds_left(self, now: float) -> float:
        return datetime.combine(self.after, time(), UTC).timestamp() - now


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def span_of(entry: Dated, day: date) -> Span | None:
    """The coming of this entry that the day falls in."""
    first = origin = date.fromisoformat(entry.starts)
    if day < origin:
        return None
    following = date.max
    if entry.yearly:
        year = day.year - (day < _in_year(origin, day.year))
        first, following = _in_year(origin, year), _in_year(origin, year + 1)
    elif entry.every:
        first = day - timedelta((day - origin).days % entry.every)
        following = first + timedelta(entry.every)
    after = min(following, first + timedelta(entry.days))
    return Span(first, after) if day < after else None


def live(entries: Mapping[str, Dated], day: date) -> dict[str, Span]:
    return {name: span for name, entry in entries.items() if (span := span_of(entry, day))}


def period_of(content: Content, board: Board, day: date) -> Span | None:
    """None for a board that never turns over. A season's start or end cuts a week short."""
    if board.period == "ever":
        return None
    first = day - timedelta(day.weekday() if board.period == "week" else 0)
    after = first + timedelta(7 if board.period == "week" else 1)
    for season in live(content.season, day).values():
        first, after = max(first, season.first), min(after, season.after)
    return Span(first, after)


def _in_year(day: date, year: int) -> date:
    """29 February becomes 1 March where it must."""
    return date(year, day.month, 1) + timedelta(day.day - 1)
