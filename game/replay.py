"""Replays: a config, inputs and answers, with hashes to prove that they play out the same."""

import operator
from collections import deque
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from components.choices import Answer, Verb
from components.config import ConfigError, RunConfig
from components.events import Event
from components.units import TICKS_PER_SECOND
from data.content import Content
from data.releases import RULES_VERSION
from data.schema.manifest import PackId, PackVersion
from data.schema.pack_settings import SettingValues, format_setting
from game.input_format import StoredInputs, stored_inputs, tick_by_tick
from game.releases import ReleaseError, content_for
from game.result import Result
from game.run import IllegalAnswer, Run

FORMAT = 1
MOST_BYTES = 64 * 2**20
MOST_HOURS = 12
_NOT_IN_RULES_1 = ("state_hash", "party", "stages")
"""The fields of a result that release 1 lacked, or worked out in another way."""


class ReplayError(Exception):
    """A replay that cannot be read, cannot be played, or does not play out as it says."""


class Replay(BaseModel):
    """The first four fields never change their meaning, so that any release can show them."""

    model_config = ConfigDict(frozen=True)

    format: int
    rules: int
    content: str
    result: Result
    play: dict[str, Any]
    """A `ReplayBody`. It is read only by the rules that wrote it."""
    pack_settings: SettingValues = {}
    pack_versions: dict[PackId, PackVersion] = Field({}, exclude_if=operator.not_)

    @classmethod
    def of(cls, run: Run) -> "Replay":
        recording, (first, *others) = run.recording, map(stored_inputs, run.recording.inputs)
        try:
            play = ReplayBody(
                config=run.config,
                inputs=first,
                party_inputs=others,
                answers=recording.answers,
                hashes=recording.hashes,
            )
        except ValidationError as error:
            raise ReplayError(f"no replay can hold this run: {_first_error(error)}") from None
        return cls(
            format=FORMAT,
            rules=run.content.rules_version,
            content=run.content.digest,
            result=run.result(),
            play=play.model_dump(mode="json"),
            pack_settings=run.content.pack_settings,
            pack_versions=run.content.pack_versions,
        )

    def incompatibility(self, content: Content) -> str | None:
        """Returns why this release, with this content, cannot play it."""
        if self.format != FORMAT:
            return f"it is in replay format {self.format}, and this game plays format {FORMAT}"
        try:
            content = content_for(content, self.rules)
        except ReleaseError as error:
            return str(error)
        if self.content == content.digest:
            return None
        if changed := list(self._changed_settings(content)):
            return f"it was played with other pack settings: {'; '.join(changed)}"
        used = ", ".join(" ".join(pack) for pack in islice(self.pack_versions.items(), 10))
        return (
            f"it was played with other content ({self.content}, and this is {content.digest}):"
            " other packs, or other versions of them" + (f". It had {used}" if used else "")
        )

    def _changed_settings(self, content: Content) -> Iterator[str]:
        for pack, values in content.pack_settings.items():
            for name, now in values.items():
                if (then := self.pack_settings.get(pack, {}).get(name, now)) != now:
                    was = format_setting(then)[:64]
                    yield f"{name} of {pack} was {was}, and is now {format_setting(now)}"

    def obstacle(self, content: Content) -> str | None:
        """The name of `incompatibility` in release 1."""
        return self.incompatibility(content)


class ReplayBody(BaseModel):
    config: RunConfig
    inputs: StoredInputs
    party_inputs: list[StoredInputs] = []
    """Those of the other seats."""
    answers: list[tuple[int, Verb, int] | tuple[int, Verb, int, int]]
    hashes: list[str]


class Playback:
    """Feeds a replay to a fresh run, a tick at a time."""

    def __init__(self, content: Content, replay: Replay) -> None:
        if why := replay.incompatibility(content):
            raise ReplayError(f"this replay cannot be played: {why}")
        try:
            self._play = ReplayBody.model_validate(replay.play)
            self.run = Run(content_for(content, replay.rules), self._play.config)
        except (ValidationError, ConfigError) as error:
            raise ReplayError(f"this replay is damaged: {_first_error(error)}") from None
        self.ticks = self.run.tick + sum(held for held, _ in self._play.inputs)
        if self.ticks > MOST_HOURS * 3600 * TICKS_PER_SECOND:
            raise ReplayError(f"this replay is longer than the limit of {MOST_HOURS} hours")
        seats = [self._play.inputs, *self._play.party_inputs]
        if len(seats) != len(self.run.views):
            raise ReplayError("this replay is damaged: it has inputs for another number of heroes")
        self._inputs = zip(*map(tick_by_tick, seats), strict=False)
        self._answers = deque(self._play.answers)
        self._checks_hashes = replay.rules == RULES_VERSION

    @property
    def finished(self) -> bool:
        return self.run.tick >= self.ticks and not self._answers

    def advance(self) -> list[Event]:
        """Gives the next answer if one is due, and otherwise plays the next tick."""
        run = self.run
        if self._answers and self._answers[0][0] <= run.tick:
            _, verb, slot, *seat = self._answers.popleft()
            try:
                return run.answer(Answer(verb, slot), seat[0] if seat else 0)
            except IllegalAnswer:
                raise self._desync_error() from None
        if run.choice or run.outcome or not (inputs := next(self._inputs, None)):
            raise self._desync_error()
        events = run.step_party(inputs)
        if self._checks_hashes and run.recording.wants_hash(run.tick):
            index = len(run.recording.hashes) - 1
            if self._play.hashes[index : index + 1] != run.recording.hashes[index:]:
                raise self._desync_error()
        return events

    def _desync_error(self) -> ReplayError:
        seconds = self.run.tick / TICKS_PER_SECOND
        return ReplayError(f"this replay does not play out as recorded, by {seconds:.0f} s in")


def verify(content: Content, replay: Replay) -> Result:
    """Plays the replay through, and returns its result if that is the one recorded.

    An earlier release's state hashes covered other state, so they are not compared."""
    playback = Playback(content, replay)
    with playback.run as run:
        while not playback.finished:
            playback.advance()
        result = run.result()
    check_result(replay, result)
    return replay.result


def check_result(replay: Replay, played: Result) -> None:
    """Raises `ReplayError` unless the playback's result is the one that the replay states."""
    if replay.rules != RULES_VERSION:
        stored = {name: getattr(replay.result, name) for name in _NOT_IN_RULES_1}
        played = played.model_copy(update=stored)
    if played != replay.result:
        raise ReplayError("this replay plays out to another result than the one that it states")


def read_replay(path: Path | str) -> Replay:
    path = Path(path)
    if path.stat().st_size > MOST_BYTES:
        raise ReplayError(f"{path} is larger than the limit of {MOST_BYTES // 2**20} MB")
    try:
        return Replay.model_validate_json(path.read_text("utf-8-sig"))
    except (ValidationError, UnicodeDecodeError) as error:
        raise ReplayError(
            f"{path} is cut off, damaged or not a replay: {_first_error(error)}"
        ) from None


def write_replay(path: Path | str, replay: Replay) -> None:
    Path(path).write_text(replay.model_dump_json(), "utf-8")


def _first_error(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    return ": ".join(filter(None, (".".join(map(str, first["loc"])), first["msg"])))
