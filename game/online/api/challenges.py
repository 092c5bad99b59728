"""A challenge's one attempt, its result and its rematch. `ScoreClient` lists and sends them."""

import time
from collections.abc import Sequence

from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.errors import ApiError
from game.online.protocol import ChallengeList

_OUTBOX_POLL_SECONDS = 0.25


def begin_attempt(
    online: ScoreClient, challenge: str, key: str
) -> BackgroundRequest[ChallengeList]:
    """Uses the challenge's one attempt. `key` is any random word: the same one again is accepted,
    so that a lost response does not cost the attempt."""
    return online.request(ChallengeList, "POST", f"challenges/{quoted(challenge)}/attempt", key=key)


def mark_seen(online: ScoreClient, challenges: Sequence[str]) -> BackgroundRequest[ChallengeList]:
    """Records that the player has been told who won these."""
    return online.request(ChallengeList, "POST", "challenges/seen", challenges=challenges)


def challenge_once_sent(
    online: ScoreClient, friend: str, key: str
) -> BackgroundRequest[ChallengeList]:
    """Challenges a friend with a run of the outbox, as soon as the server has it."""
    account = online.account

    def send() -> ChallengeList:
        while online.account == account and (upload := online.outbox.get(key)):
            if upload.state == "rejected":
                raise ApiError(upload.cause or "unranked", "the run was refused")
            if upload.run:
                return online.challenge(friend, upload.run).wait()
            time.sleep(_OUTBOX_POLL_SECONDS)
        raise ApiError("unranked", "the run is not in this server's outbox")

    return BackgroundRequest(send)
