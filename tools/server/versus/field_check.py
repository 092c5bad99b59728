"""A match's play as it is stored, and the job in which a worker plays one of its fields again."""

import zlib
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel

from components.choices import Verb
from data.content import Content
from game.input_format import StoredInputs, stored_inputs, tick_by_tick
from game.online import ApiError
from game.replay import ReplayError
from game.versus.checking import check_field
from game.versus.messages import Delivery, FieldState
from game.versus.play_log import PlayLog
from game.versus.referee import MatchRecord
from game.versus.setup import MatchSetup
from tools.server.limits import ServerLimits


class _StoredPlay(BaseModel):
    content: str
    setup: MatchSetup
    inputs: list[StoredInputs]
    answers: list[list[tuple[int, Verb, int]]]
    states: list[FieldState]
    deliveries: list[Delivery]


def pack_play(content: Content, record: MatchRecord) -> bytes:
    held = (((len(list(same)), one) for one, same in groupby(log.inputs)) for log in record.logs)
    stored = _StoredPlay(
        content=content.digest,
        setup=record.setup,
        inputs=list(map(stored_inputs, held)),
        answers=[log.answers for log in record.logs],
        states=record.states,
        deliveries=record.deliveries,
    )
    return zlib.compress(stored.model_dump_json().encode())


class FieldCheck(NamedTuple):
    play: bytes
    """From `pack_play`."""
    seat: int

    def run(self, content: Content, limits: ServerLimits) -> None:
        """Raises `ApiError` unless the field's play bears out its result."""
        stored = _StoredPlay.model_validate_json(zlib.decompress(self.play))
        if stored.content != content.digest:
            raise ApiError("content", "the server was upgraded before it was verified")
        seats = zip(stored.inputs, stored.answers, strict=True)
        logs = [PlayLog(list(tick_by_tick(inputs)), answers) for inputs, answers in seats]
        record = MatchRecord(stored.setup, logs, stored.states, stored.deliveries)
        try:
            check_field(content, record, self.seat)
        except ReplayError as error:
            raise ApiError("edited", str(error)) from None
