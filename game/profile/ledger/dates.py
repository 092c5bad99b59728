"""When events, seasons and boards start and end. Every day is a UTC day."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from data.content import Content
from data.schema.progress.calendar import BoardDef, Dated


class Span(NamedTuple):
    first: date
    after: date
    """The first day that is not in it."""

    @property
    def ends(self) -> float:
        return datetime.combine(self.after, time(), UTC).timestamp()


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def span_of(entry: Dated, day: date) -> Span | None:
    """The coming of this entry that the day falls in."""
    first = origin = date.fromisoformat(entry.starts)
    if day < origin:
        return None
    after = origin + timedelta(entry.days)
    if entry.yearly:
        # It ends on the same date too, so that a leap day makes no gap and no overlap.
        years = day.year - origin.year - (day < _years_on(origin, day.year - origin.year))
        first = _years_on(origin, years)
        after = min(_years_on(after, years), _years_on(origin, years + 1))
    elif entry.every:
        first = day - timedelta((day - origin).days % entry.every)
        after = first + timedelta(min(entry.days, entry.every))
    return Span(first, after) if day < after else None


def live(entries: Mapping[str, Dated], day: date) -> dict[str, Span]:
    return {name: span for name, entry in entries.items() if (span := span_of(entry, day))}


def period_of(content: Content, board: BoardDef, day: date) -> Span | None:
    """None for a board that never turns over. A season's start or end cuts a week short."""
    if board.period == "ever":
        return None
    first = day - timedelta(day.weekday() if board.period == "week" else 0)
    after = first + timedelta(7 if board.period == "week" else 1)
    for season in live(content.season, day).values():
        first, after = max(first, season.first), min(after, season.after)
    return Span(first, after)


def _years_on(day: date, years: int) -> date:
    """29 February becomes 1 March where it must."""
    return date(day.year + years, day.month, 1) + timedelta(day.day - 1)
