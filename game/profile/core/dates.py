"""When events, seasons and boards start and end. Every day is a UTC day."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from data.content import Content
from data.schema.progress.calendar import BoardDef, Dated


class DateRange(NamedTuple):
    first: date
    after: date
    """The first day that is not in it."""

    @property
    def ends(self) -> float:
        return datetime.combine(self.after, time(), UTC).timestamp()


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def occurrence_on(entry: Dated, day: date) -> DateRange | None:
    """The coming of this entry that the day falls in."""
    first = origin = date.fromisoformat(entry.starts)
    if day < origin:
        return None
    after = origin + timedelta(entry.days)
    if entry.yearly:
        # It ends on the same date too, so that a leap day makes no gap and no overlap.
        years = day.year - origin.year - (day < _add_years(origin, day.year - origin.year))
        first = _add_years(origin, years)
        after = min(_add_years(after, years), _add_years(origin, years + 1))
    elif entry.every:
        first = day - timedelta((day - origin).days % entry.every)
        after = first + timedelta(min(entry.days, entry.every))
    return DateRange(first, after) if day < after else None


def active_on(entries: Mapping[str, Dated], day: date) -> dict[str, DateRange]:
    return {name: span for name, entry in entries.items() if (span := occurrence_on(entry, day))}


def period_of(content: Content, board: BoardDef, day: date) -> DateRange | None:
    """None for a board that never turns over. A season's start or end cuts a week short."""
    if board.period == "ever":
        return None
    first = day - timedelta(day.weekday() if board.period == "week" else 0)
    after = first + timedelta(7 if board.period == "week" else 1)
    for season in active_on(content.season, day).values():
        first, after = max(first, season.first), min(after, season.after)
    return DateRange(first, after)


def _add_years(day: date, years: int) -> date:
    """29 February becomes 1 March where it must."""
    return date(day.year + years, day.month, 1) + timedelta(day.day - 1)
