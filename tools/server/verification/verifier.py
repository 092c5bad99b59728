"""Checks that an uploaded run may be ranked, and plays it again to confirm its result."""

import zlib
from datetime import date, timedelta
from typing import NamedTuple

from pydantic import ValidationError

from components.checkpoint import MOST_HEROES, Start
from components.config import ConfigError, RunConfig
from components.units import TICKS_PER_SECOND
from data.content import Content
from data.releases import RULES_VERSION
from game.configs import checked, dated_seed, is_ranked
from game.online import ApiError
from game.online.errors import describe_error
from game.profile.core.dates import day_of
from game.releases import ReleaseError, content_for
from game.replay import FORMAT, Playback, Replay, ReplayBody, ReplayError, check_result
from game.result import Result
from tools.server.limits import ServerLimits
from tools.server.tournaments.attempts import AttemptTerms
from tools.server.verification.fingerprint import FingerprintRecorder, RunFingerprint

_SLICE_LENGTH = 1000


class Submission(NamedTuple):
    replay: bytes
    """Compressed, as is `ghost`."""
    received: float
    ghost: bytes | None = None
    """The replay of the challenge that it answers, if any."""
    rules: int = RULES_VERSION
    """The server's rules version when it arrived, which holds even after an upgrade."""
    attempt: AttemptTerms | None = None
    """Given if it is an attempt at a tournament."""

    def run(self, content: Content, limits: ServerLimits) -> "VerifiedRun":
        return verify_submission(content, limits, self)


class VerifiedRun(NamedTuple):
    result: Result
    cleared_ticks: int | None
    day: date
    """The day on whose boards it counts."""
    fingerprint: RunFingerprint
    replay: bytes
    """Recorded again from the playback, so that nothing else in the upload is ever served."""
    anchored: bool = False
    is_attempt: bool = False


def verify_submission(
    content: Content, limits: ServerLimits, submission: Submission
) -> VerifiedRun:
    """Plays the run again, and returns what happened. Raises `ApiError` if it is refused."""
    try:
        replay = Replay.model_validate_json(zlib.decompress(submission.replay))
        content = content_for(content, submission.rules)
        check_release(content, replay.format, replay.rules, replay.content == content.digest)
        body = _parse_body(replay)
    except ReleaseError as error:
        raise ApiError("rules", str(error)) from None
    except ValidationError as error:
        raise ApiError("damaged", f"this replay is damaged: {describe_error(error)}") from None
    if sum(held for held, _ in body.inputs) > limits.play_minutes * 60 * TICKS_PER_SECOND:
        raise ApiError("too_long", f"this run is longer than {limits.play_minutes} minutes")
    if submission.ghost:
        _check_matches_challenge(body.config, submission.ghost)
        day = day_of(submission.received)
    elif submission.attempt:
        submission.attempt.check(content, body.config)
        day = day_of(submission.received)
    else:
        _check_ranked(content, body.config)
        day = _board_day(content, limits, body.config, submission.received)
    try:
        return _play_back(content, replay, body, day)._replace(is_attempt=bool(submission.attempt))
    except ReplayError as error:
        raise ApiError("edited", str(error)) from None


def check_release(content: Content, replay_format: int, rules: int, same_content: bool) -> None:
    """Raises `ApiError` unless a replay's format, rules and content are this content's."""
    if replay_format != FORMAT:
        raise ApiError(
            "rules", f"this replay is in format {replay_format}, and the server's is {FORMAT}"
        )
    if rules != content.rules_version:
        reason = (
            f"this run was played by rules version {rules}, and the server ranks only runs of"
            f" version {content.rules_version}"
        )
        raise ApiError("rules", reason)
    if not same_content:
        reason = "this run was played with other content than the server's: a pack, or a release"
        raise ApiError("content", reason)


def _parse_body(replay: Replay) -> ReplayBody:
    """Validates long lists a slice at a time, so that millions of errors are never collected."""
    others = replay.play.get("party_inputs")
    if isinstance(others, list) and len(others) >= MOST_HEROES:
        raise ApiError("damaged", "this replay has inputs for too many heroes")
    lists = {name: replay.play.get(name) for name in ("inputs", "answers", "hashes")}
    without_lists = {"config": replay.play.get("config"), **dict.fromkeys(lists, ())}
    without_lists["config"] = ReplayBody.model_validate(without_lists).config
    seats = [("inputs", inputs) for inputs in others] if isinstance(others, list) else []
    for name, items in (*lists.items(), *seats):
        if isinstance(items, list):
            for start in range(0, len(items), _SLICE_LENGTH):
                ReplayBody.model_validate(
                    without_lists | {name: items[start : start + _SLICE_LENGTH]}
                )
    return ReplayBody.model_validate(replay.play)


def _check_ranked(content: Content, config: RunConfig) -> None:
    if config.packs:
        raise ApiError("pack", "a run with a pack is not ranked")
    if config.features:
        raise ApiError("unranked", "a run with a feature from another package is not ranked")
    if config.grants:
        raise ApiError("grant", "a run with a grant is not ranked")
    if config.start != Start():
        raise ApiError("resumed", "a run that was resumed, or began late, is not ranked")
    try:
        as_the_game_makes_it = checked(content, config) == config
    except ConfigError:
        as_the_game_makes_it = False
    if not as_the_game_makes_it:
        raise ApiError("edited", "this replay's config is not one that the game makes")
    if not is_ranked(content, config):
        raise ApiError("unranked", "this run was not played by the ranked rules")


def _check_matches_challenge(config: RunConfig, ghost: bytes) -> None:
    wanted = Replay.model_validate_json(zlib.decompress(ghost)).play["config"]
    if config != RunConfig.model_validate(wanted):
        raise ApiError("challenge", "this is not the run of the challenge")


def _board_day(content: Content, limits: ServerLimits, config: RunConfig, received: float) -> date:
    """The day that the run counts on: one whose seed it has, or else the day that it arrived."""
    today, mode = day_of(received), content.mode[config.mode]
    if not mode.period:
        return today
    oldest = day_of(received - limits.daily_grace_hours * 3600)
    for day in (oldest + timedelta(n) for n in range((today - oldest).days + 1)):
        if config.seed == dated_seed(mode, day):
            return day
    current = "today's Daily" if mode.period == "day" else "this week's Siege"
    raise ApiError(
        "daily" if mode.period == "day" else "weekly",
        f"the seed {config.seed} is not {current}, nor that of a {mode.period} which ended in the"
        f" last {limits.daily_grace_hours} hours",
    )


def _play_back(content: Content, replay: Replay, body: ReplayBody, day: date) -> VerifiedRun:
    playback = Playback(content, replay)
    with playback.run as run:
        recorder = FingerprintRecorder(run)
        while not playback.finished:
            playback.advance()
            recorder.observe()
        replayed = Replay.of(run)
        check_result(replay, replayed.result)
        # An earlier release's hashes covered other state.
        if replay.rules == RULES_VERSION and run.recording.hashes != body.hashes:
            raise ReplayError("this replay's hashes are not those of its play")
        if not run.tick:
            raise ApiError("damaged", "this replay holds no play")
        compressed = zlib.compress(replayed.model_dump_json().encode())
        return VerifiedRun(
            replayed.result,
            run.view.status.cleared_at,
            day,
            recorder.fingerprint(),
            compressed,
            run.config.anchored,
        )
