"""Summarises runs, and sends the summaries. The profile's history is their outbox."""

from collections.abc import Sequence
from itertools import takewhile

from pydantic import ValidationError

from game.online.api.figures import RunFigures
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient
from game.online.errors import ApiError
from game.online.figures.consent import FigureConsent, current_consent, forget
from game.online.http import HttpClient
from game.online.protocol import Acknowledgement
from game.profile.history import RunHistory
from game.profile.store.state import RunRecord

MOST_UNSENT = 50
"""Of the runs that were played offline, only this many of the latest are sent."""


def summary_of(record: RunRecord) -> RunFigures | None:
    """None if a number is past the bounds that a server takes."""
    earned, result = record.earned, record.result
    waves = (log.model_dump().items() for log in earned.pace.waves)
    own = {
        "started": round(record.started),
        "ended": round(record.ended),
        "packs": record.config.packs,
        "heroes": len(record.config.heroes),
        "picked": sorted(earned.picked),
        "choosing": earned.choosing,
        "levels": [round(seconds, 2) for seconds in earned.pace.levels],
        "waves": [{name: round(value, 3) for name, value in log} for log in waves],
    }
    try:
        # The model keeps only its own fields.
        return RunFigures.model_validate(dict(record) | dict(result) | own)
    except ValidationError:
        return None


def send_finished(online: ScoreClient, record: RunRecord) -> BackgroundRequest[bool]:
    """Sends a run that has just ended, if the player has agreed. `send_unsent` sends it again,
    with any rating that it has by then."""
    return BackgroundRequest(lambda: _send(online, record))


def send_unsent(online: ScoreClient, history: RunHistory) -> BackgroundRequest[bool]:
    """Sends the runs since the last that this sent, the oldest first."""
    consent = current_consent(online)
    records = _runs_after(history, consent.last_run) if consent else []
    return BackgroundRequest(lambda: _send_in_order(online, consent, records))


def _runs_after(history: RunHistory, last_run: str | None) -> list[RunRecord]:
    if all(record.id == last_run for record in history.recent(1)):
        return []
    return [*takewhile(lambda record: record.id != last_run, history.recent(MOST_UNSENT))][::-1]


def _send_in_order(
    online: ScoreClient, consent: FigureConsent | None, records: Sequence[RunRecord]
) -> bool:
    for record in records:
        assert consent
        _send(online, record)
        with online.store.open() as file:
            update = "UPDATE figure_consent SET last_run = ? WHERE account = ? AND since = ?"
            file.execute(update, [record.id, consent.account.id, consent.since])
    return bool(records)


def _send(online: ScoreClient, record: RunRecord) -> bool:
    """Returns whether the server took it. Raises `ApiError` if it should be tried again."""
    consent = current_consent(online)
    if not (consent and record.started >= consent.since and (summary := summary_of(record))):
        return False
    http = HttpClient(consent.account.address, consent.account.token)
    try:
        http.request(Acknowledgement, "POST", "figures", summary.model_dump_json().encode())
    except ApiError as error:
        if error.cause == "consent":
            forget(online.store)
        elif error.cause not in ("too_large", "request"):
            raise
        return False
    return True
