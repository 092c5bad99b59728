"""Which runs are uploaded or can be sent as a challenge, and which challenges are open."""

from game.online import PendingUpload, ScoreClient, protocol


def unanswered_challenges(
    online: ScoreClient, challenges: protocol.ChallengeList
) -> list[protocol.Challenge]:
    """Those that the player has yet to race. An answer may still be in the outbox."""
    answered = {sent.challenge for sent in online.outbox.values() if sent.state != "rejected"}
    return [
        challenge
        for challenge in challenges.challenges
        if online.account and challenge.friend.player.id == online.account.id
        if not (challenge.friend.run or challenge.id in answered)
    ]


def can_send_as_challenge(upload: PendingUpload) -> bool:
    """The server must have the run, and it must not itself be a challenge's or an attempt's."""
    return upload.state in ("pending", "verified") and not (upload.challenge or upload.attempt)


def should_upload(online: ScoreClient, key: str, ranked: bool, challenge: str | None) -> bool:
    """A joined server is sent each ranked run, and each answer to a challenge, once."""
    return bool(online.account and (ranked or challenge) and key not in online.outbox)
