"""A match with no room: the referee and the players in one process, on a clock of their own."""

from collections import deque
from functools import partial

from components.units import TICKS_PER_SECOND
from data.content import Content
from game.versus.bot_player import BotPlayer
from game.versus.match import Match
from game.versus.messages import FromReferee, ToReferee
from game.versus.referee import Referee
from game.versus.setup import MatchSetup


class OfflineMatch:
    def __init__(self, content: Content, setup: MatchSetup) -> None:
        self.now = 0.0
        self.referee = Referee(setup, self._to_player)
        self.matches = {
            seat: Match(content, setup, seat, partial(self._to_referee, seat))
            for seat, contestant in enumerate(setup.contestants)
            if not contestant.bot
        }
        self._mail: deque[tuple[int, ToReferee]] = deque()

    def advance(self, seconds: float) -> None:
        """Passes on the messages that are due."""
        self.now += seconds
        for match in self.matches.values():
            match.advance(seconds)
        while self._mail:
            self.referee.receive(*self._mail.popleft(), self.now)
        self.referee.advance(self.now)

    def play(self, players: list[BotPlayer]) -> None:
        """Has bots play the players' own fields, until the match is over."""
        while not all(match.is_finished for match in self.matches.values()):
            for player in players:
                player.play(self.matches[player.field.seat].standings)
            self.advance(1 / TICKS_PER_SECOND)

    def _to_referee(self, seat: int, message: ToReferee) -> None:
        self._mail.append((seat, message))

    def _to_player(self, seat: int | None, message: FromReferee) -> None:
        for match in self.matches.values():
            if seat in (None, match.seat):
                match.receive(message)
