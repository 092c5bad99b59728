"""Which runs are uploaded or can be a challenge, which challenges are open, and who wins."""

from game.online import PendingUpload, ScoreClient, protocol


def unanswered_challenges(
    online: ScoreClient, challenges: protocol.ChallengeList
) -> list[protocol.Challenge]:
    """Those that the player has yet to race. An answer may still be in the outbox."""
    untried = (challenge for challenge in challenges.challenges if not challenge.attempted)
    return [challenge for challenge in untried if _awaits_own_run(online, challenge)]


def is_unfinished(online: ScoreClient, challenge: protocol.Challenge) -> bool:
    """Whether the player began their one attempt, and has no run of it to send."""
    return challenge.attempted and _awaits_own_run(online, challenge)


def _awaits_own_run(online: ScoreClient, challenge: protocol.Challenge) -> bool:
    is_own = bool(online.account and challenge.friend.player.id == online.account.id)
    answered = {sent.challenge for sent in online.outbox.values() if sent.state != "rejected"}
    return is_own and not challenge.friend.run and challenge.id not in answered


def unseen_results(
    online: ScoreClient, challenges: protocol.ChallengeList
) -> list[protocol.Challenge]:
    """Those of which the player has yet to be told who won."""
    return [
        challenge
        for challenge in challenges.challenges
        if online.account and challenge.decided and not challenge.sides(online.account.id)[0].seen
    ]


def compare_results(first: protocol.VerifiedResult, second: protocol.VerifiedResult) -> int:
    """1 if the first wins, -1 if the second does, and 0 for a draw.

    The furthest wave wins, then the faster clear, then the most kills. Ranking by time alone would
    reward giving up as soon as the ghost's last wave began."""
    a, b = (
        (one.wave, one.cleared_ticks is not None, -(one.cleared_ticks or 0), one.kills)
        for one in (first, second)
    )
    return (a > b) - (a < b)


def can_send_as_challenge(upload: PendingUpload) -> bool:
    """The server must have the run, and it must not itself be a challenge's or an attempt's."""
    return upload.state in ("pending", "verified") and not (upload.challenge or upload.attempt)


def should_upload(online: ScoreClient, key: str, ranked: bool, challenge: str | None) -> bool:
    """A joined server is sent each ranked run, and each answer to a challenge, once."""
    return bool(online.account and (ranked or challenge) and key not in online.outbox)
