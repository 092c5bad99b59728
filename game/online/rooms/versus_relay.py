"""Passes a versus room's messages to its referee, and a finished match to whoever rates it."""

from collections.abc import Sequence
from typing import Protocol

from pydantic import BaseModel

from game.online.rooms.configs import may_be_rated
from game.online.rooms.messages import Edition, RoomError, RoomRun, RoomSettings
from game.online.rooms.relay import Relay, RelayRoom
from game.versus.messages import FieldReport, PlayRequest
from game.versus.referee import Foul, MatchRecord, Referee
from game.versus.setup import Contestant, MatchSetup


class Rater(Protocol):
    def rates(self, edition: Edition) -> bool:
        """Whether it can verify a match that is played with this release and these packs."""

    def submit(self, match_id: str, players: Sequence[str], record: MatchRecord) -> None:
        """Takes a finished match and its players' ids, by seat. It must not wait."""


def match_setup(settings: RoomSettings, run: RoomRun) -> MatchSetup:
    contestants = tuple(
        Contestant(one.name, one.loadout.hero, one.loadout.weapon, one.bot) for one in run.members
    )
    return MatchSetup(run.seed, contestants, settings.mode, settings.seconds)


class VersusRelay(Relay):
    def __init__(self, room: RelayRoom, run: RoomRun, rater: Rater | None = None) -> None:
        super().__init__(room, run)
        self._began, settings = room.now, room.settings
        self._players = [member.player for member in run.members if member.player]
        verifiable = rater and room.edition and rater.rates(room.edition) and not run.config
        self._rater = rater if verifiable and may_be_rated(settings, run.members) else None
        self._referee = Referee(match_setup(settings, run), self._send, self._rater is not None)

    def receive(self, seat: int, message: BaseModel) -> None:
        if not isinstance(message, FieldReport | PlayRequest):
            raise RoomError("junk", "that is not a message of versus")
        try:
            self._referee.receive(seat, message, self.room.now - self._began)
        except Foul as foul:
            raise RoomError("forbidden", str(foul)) from None

    def advance(self) -> None:
        self._referee.advance(self.room.now - self._began)
        self._submit_if_over()

    def joined(self, seat: int) -> None:
        self._referee.connect(seat)

    def left(self, seat: int) -> None:
        self._referee.disconnect(seat)
        if self.room.members[seat].finished:
            self._referee.drop(seat)

    def close(self) -> None:
        """Once those who stayed have finished, nobody waits for those who dropped. A match that
        its room cuts short is not rated."""
        members = self.room.members
        if all(member.finished or member.bot or not member.connected for member in members):
            for seat in range(len(members)):
                self._referee.drop(seat)
        self._submit_if_over()

    def _submit_if_over(self) -> None:
        if self._rater and self._referee.over:
            rater, self._rater = self._rater, None
            rater.submit(self.run.id, self._players, self._referee.record())

    def _send(self, seat: int | None, message: BaseModel) -> None:
        if seat is None:
            self.room.broadcast(message)
        else:
            self.room.send(seat, message)
