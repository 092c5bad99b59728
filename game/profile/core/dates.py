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
        """The time at which it is over."""
        return datetime.combine(self.after, time(), UTC).timestamp()


def day_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def occurrence_on(entry: Dated, day: date) -> DateRange | None:
    """The occurrence of an event or season that includes this day, or None."""
    first = start = date.fromisoformat(entry.starts)
    if day < start:
        return None
    after = start + timedelta(entry.days)
    if entry.yearly:
        # It ends on the same date too, so that a leap day makes no gap and no overlap.
        years = day.year - start.year - (day < _add_years(start, day.year - start.year))
        first = _add_years(start, years)
        after = min(_add_years(after, years), _add_years(start, years + 1))
    elif entry.every:
        first = day - timedelta((day - start).days % entry.every)
        after = first + timedelta(min(entry.days, entry.every))
    return DateRange(first, after) if day < after else None


def active_on(entries: Mapping[str, Dated], day: date) -> dict[str, DateRange]:
    """The events or seasons that are active on this day, each with its dates."""
    return {
        name: period for name, entry in entries.items() if (period := occurrence_on(entry, day))
    }


def period_of(content: Content, board: BoardDef, day: date) -> DateRange | None:
    """The board's period that includes this day, or None if it never restarts. A season's start or
    end cuts a week short, unless the board is a weekly Siege's."""
    if board.period == "ever":
        return None
    first = day - timedelta(day.weekday() if board.period == "week" else 0)
    after = first + timedelta(7 if board.period == "week" else 1)
    if any(content.mode[mode].period == "week" for mode in board.modes if mode in content.mode):
        return DateRange(first, after)
    for season in active_on(content.season, day).values():
        first, after = max(first, season.first), min(after, season.after)
    return DateRange(first, after)


def _add_years(day: date, years: int) -> date:
    """The same date in a later year. 29 February becomes 1 March where it must."""
    return date(day.year + years, day.month, 1) + timedelta(day.day - 1)


def period_key(content: Content, board: str, day: date) -> str:
    """The name under which a board's scores are stored, for the period that includes this day."""
    period = period_of(content, content.board[board], day)
    return f"{board}@{period.first if period else ''}"
