"""Checks that a match's play bears out its result."""

from collections import Counter
from collections.abc import Sequence

from components.config import ConfigError
from components.events import SendMade
from data.content import Content
from game.replay import ReplayError
from game.versus import limits
from game.versus.field import Field
from game.versus.messages import Delivery
from game.versus.play_log import PlayLog
from game.versus.referee import MatchRecord


def check_field(content: Content, record: MatchRecord, seat: int) -> None:
    """Plays a field again. Raises `ReplayError` unless it survives as long as it claims, pays for
    all that it sent, and takes in what its rivals sent and nothing else."""
    log = record.logs[seat]
    _check_arrivals(log, [one for one in record.deliveries if one.target == seat])
    try:
        field = Field(content, record.setup, seat, log)
    except ConfigError as error:
        raise ReplayError(str(error)) from None
    made = set()
    with field.run as run:
        while (events := field.follow()) is not None:
            made |= {(run.tick - 1, e.order) for e in events if type(e) is SendMade}
        if record.states[seat] == "fell" and run.outcome != "lost":
            raise ReplayError(f"its hero does not fall on tick {run.tick}")
    for one in record.deliveries:
        send, sender, tick = one.arrival
        if sender == seat and (tick, (send, one.target)) not in made:
            raise ReplayError(f"it could not pay for what it sent on tick {tick}")


def _check_arrivals(log: PlayLog, deliveries: Sequence[Delivery]) -> None:
    due = {one.arrival: one.due for one in deliveries}
    arrived = [(tick, one.arrival) for tick, one in enumerate(log.inputs) if one.arrival]
    times = Counter(arrival for _, arrival in arrived)
    for tick, arrival in arrived:
        if arrival not in due or times[arrival] > 1:
            raise ReplayError(f"nobody sent what it received on tick {tick}")
        if not due[arrival] <= tick <= due[arrival] + limits.LATEST_ARRIVAL:
            raise ReplayError(f"what it received on tick {tick} was due on tick {due[arrival]}")
    for arrival, tick in due.items():
        if not times[arrival] and tick + limits.LATEST_ARRIVAL < len(log.inputs):
            raise ReplayError(f"it never received what was due on tick {tick}")
