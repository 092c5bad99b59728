"""The packs and events that the host puts before every player."""

from datetime import UTC, datetime, time, timedelta

from pydantic import TypeAdapter

from data.schema.progress.calendar import Dated
from game.online import ApiError
from game.online.api.packs import Featured, FeaturedEvent, PublishedPack
from game.profile.core.dates import DateRange, day_of, occurrence_on
from tools.server.store import packs
from tools.server.store.database import SqlConnection

MAX_FEATURED = 20
NOTICE_DAYS = 14
"""How long before it begins an event is shown."""
_FURTHEST_DAYS = 3660
_DAY_SECONDS = 24 * 3600


def feature(
    sql: SqlConnection, pack_id: str, event: str | None, days: int | None, now: float
) -> DateRange | None:
    """Features a pack, or one of its events, whose next dates it returns. Raises `ApiError`."""
    if not (pack := packs.find_version(sql, pack_id)):
        raise ApiError("missing", f'no pack "{pack_id}" is published here')
    name, dates = _event_id(pack_id, event), None
    if name:
        if name not in (events := _events_of(sql, pack)):
            known = ", ".join(one.partition(":")[2] for one in events) or "none"
            raise ApiError("missing", f'{pack_id} has no event "{event}"; it has: {known}')
        if not (dates := _next_occurrence(events[name], now, _FURTHEST_DAYS)):
            raise ApiError("request", f"{name} is over, and does not come again")
    sql.change("DELETE FROM featured WHERE until <= ?", now)
    until = now + days * _DAY_SECONDS if days else None
    sql.change("REPLACE INTO featured VALUES (?, ?, ?)", pack_id, name, until)
    if sql.value("SELECT count(*) FROM featured") > MAX_FEATURED:
        raise ApiError("full", f"at most {MAX_FEATURED} can be featured. Unfeature one first")
    return dates


def unfeature(sql: SqlConnection, pack_id: str, event: str | None) -> bool:
    """With no event, the pack and all its events go. Returns False if nothing was featured."""
    delete = "DELETE FROM featured WHERE pack = ? AND ? IN ('', event)"
    return sql.change(delete, pack_id, _event_id(pack_id, event)) > 0


def featured_now(sql: SqlConnection, now: float) -> Featured:
    """The packs come in the order of featuring, the last first, and the events by their start."""
    shown, events = list[PublishedPack](), list[FeaturedEvent]()
    query = "SELECT pack, event FROM featured WHERE coalesce(until > ?, 1) ORDER BY rowid DESC"
    for pack_id, name in sql.rows(query, now):
        if not (pack := packs.find_version(sql, pack_id)):
            continue
        if not name:
            shown.append(pack.model_copy(update={"featured": True}))
        elif (event := _events_of(sql, pack).get(name)) and (
            dates := _next_occurrence(event, now, NOTICE_DAYS)
        ):
            starts = datetime.combine(dates.first, time(), UTC).timestamp()
            text = {"id": name, "name": event.name, "description": event.description}
            events.append(FeaturedEvent(**text, starts=max(starts, 0), ends=dates.ends, pack=pack))
    return Featured(packs=shown, events=sorted(events, key=lambda event: event.starts))


def _event_id(pack_id: str, event: str | None) -> str:
    return f"{pack_id}:{event.rpartition(':')[2].strip().lower()}" if event else ""


def _events_of(sql: SqlConnection, pack: PublishedPack) -> dict[str, Dated]:
    query = "SELECT events FROM pack_versions WHERE pack = ? AND version = ?"
    return TypeAdapter(dict[str, Dated]).validate_json(sql.value(query, pack.id, pack.version))


def _next_occurrence(event: Dated, now: float, within_days: int) -> DateRange | None:
    days = (day_of(now) + timedelta(ahead) for ahead in range(within_days + 1))
    return next(filter(None, (occurrence_on(event, day) for day in days)), None)
