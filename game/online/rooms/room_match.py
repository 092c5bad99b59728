"""A player's side of a versus match, joined to their room."""

import math

from data.content import Content
from game.online.rooms.client import RoomClient
from game.online.rooms.versus_relay import match_setup
from game.versus.match import Match
from game.versus.messages import FromReferee


class RoomMatch(Match):
    def __init__(self, content: Content, client: RoomClient) -> None:
        """The client's run must have begun. Raises `ConfigError`."""
        assert client.run and client.state
        setup = match_setup(client.state.settings, client.run)
        super().__init__(content, setup, client.state.you, client.send)
        self.client, self.id = client, client.run.id
        self.lost = False
        """The room went before the match had its result."""
        self._left = False

    @property
    def is_finished(self) -> bool:
        return self._left

    def advance(self, seconds: float, budget: float = math.inf) -> None:
        if self._left:
            return
        self.client.poll()
        for message in self.client.take_relayed():
            if isinstance(message, FromReferee):
                self.receive(message)
        self.lost = not (self.standings.over or self._in_room())
        if self.standings.over or self.lost:
            self.leave()
        else:
            super().advance(seconds, budget)

    def leave(self) -> None:
        """Leaves the match, and stays in the room. If the player's field still plays, it is out."""
        self.own.give_up()
        if not self._left and self._in_room():
            self.report()
            self.client.finish()
        self._left = True
        self.close()

    def _in_room(self) -> bool:
        run = self.client.run
        return not self.client.failure and run is not None and run.id == self.id
