"""Menace, and the monsters that rivals send with it."""

from typing import Literal, NamedTuple

from components.config import Arrival, SendOrder


class MenaceEarned(NamedTuple):
    by: Literal["flare", "combo", "kill"]
    amount: float


class SendMade(NamedTuple):
    order: SendOrder


class SendAnnounced(NamedTuple):
    """A rival's monsters are about to come."""

    arrival: Arrival
