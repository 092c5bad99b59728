"""A co-op run in a room: keeps the clock, and gives each turn's inputs and answers to everyone."""

from collections import deque

from pydantic import BaseModel

from components.units import TICKS_PER_SECOND
from game.online.rooms import coop_messages as coop
from game.online.rooms import limits
from game.online.rooms.coop_messages import MAX_LEAD_TURNS, TurnAnswer, TurnInput
from game.online.rooms.hash_check import HashCheck
from game.online.rooms.messages import RoomError, RoomRun
from game.online.rooms.relay import Relay, RelayRoom
from game.online.rooms.turn_log import TurnLog
from game.online.rooms.wire import encode

LOADING_SECONDS = 30
"""How long the first turn waits for everyone."""
WAIT_TURNS = 90
"""The clock waits when it is this far ahead of even the fastest player."""
AWAY_TURNS = 180
"""A player this far behind is away, until they are within `WAIT_TURNS` again."""
MAX_WAITING_INPUTS = 2 * MAX_LEAD_TURNS
MAX_WAITING_ANSWERS = 64


class CoopRelay(Relay):
    def __init__(self, room: RelayRoom, run: RoomRun) -> None:
        super().__init__(room, run)
        seats = range(len(run.members))
        if not run.config or len(run.config.heroes) != len(seats):
            raise RoomError("junk", "a co-op run needs a config with a hero for each seat")
        self._turn, self._began_at = 0, room.now
        self._turn_at = room.now
        """When `_turn` was due."""
        self._reached: dict[int, int] = {}
        """The turn that each connected player has played, once they have said."""
        self._inputs = [deque[TurnInput](maxlen=MAX_WAITING_INPUTS) for _ in seats]
        self._answers: list[coop.SendAnswer] = []
        self._players: list[int | None] = [None for _ in seats]
        """Whose game plays each seat."""
        self._has_played = {(seat, seat) for seat in seats}
        """As (player, seat). What they send after losing the seat is late, and no offence."""
        self._has_led: set[int] = set()
        self._log, self._hashes = TurnLog(), HashCheck(room)
        self._assign_seats()

    def receive(self, seat: int, message: BaseModel) -> None:
        match message:
            case coop.SendInputs():
                for pressed in message.inputs:
                    self._add_input(seat, pressed)
            case coop.SendAnswer():
                self._add_answer(seat, message)
            case coop.TurnReached():
                self._note_turn(seat, message)
            case coop.FieldHashes():
                self._hashes.add_fields(seat, message.fields)
            case _:
                raise RoomError("junk", "that is not a message of co-op")

    def joined(self, seat: int) -> None:
        self._reached.pop(seat, None)
        self.room.set_away(seat, self._turn > 0)
        self._assign_seats()
        for text in self._log.messages():
            self.room.send(seat, text)
        self._hashes.tell(seat)

    def left(self, seat: int) -> None:
        self._reached.pop(seat, None)
        self._assign_seats()

    def advance(self) -> None:
        self._hashes.advance()
        now = self.room.now
        due = int((now - self._turn_at) * TICKS_PER_SECOND)
        allowed = min(due, self._last_allowed_turn() - self._turn)
        self._turn_at += due / TICKS_PER_SECOND
        if allowed > 0:
            self._send_turns(self._turn + allowed)
            self._mark_away()

    def _last_allowed_turn(self) -> int:
        if self._hashes.failed or not self._reached:
            return 0
        if not self._turn and self.room.now - self._began_at < LOADING_SECONDS:
            playing = (seat for seat, member in enumerate(self.room.members) if member.playing)
            if not all(seat in self._reached for seat in playing):
                return 0
        return max(self._reached.values()) + WAIT_TURNS

    def _send_turns(self, last: int) -> None:
        first, self._turn = self._turn + 1, last
        inputs = [one for waiting in self._inputs for one in _take_due(waiting, first, last)]
        answers: list[TurnAnswer] = [
            (first, one.seat, one.choice, one.verb, one.slot, one.overdue) for one in self._answers
        ]
        self._answers = []
        turns = coop.Turns(last=last, inputs=inputs, answers=answers)
        self._log.add(turns)
        self.room.broadcast(encode(turns))
        if self._log.size > limits.MAX_LOG_BYTES:
            raise RoomError("too_long", f"a run has {limits.MAX_LOG_BYTES} bytes of inputs at most")

    def _mark_away(self) -> None:
        for seat, player in enumerate(self._players):
            if player == seat and self._turn - self._reached.get(seat, 0) > AWAY_TURNS:
                self.room.set_away(seat, True)
                self._assign_seats()

    def _assign_seats(self) -> None:
        leader = self.room.leader
        for seat, member in enumerate(self.room.members):
            if (player := seat if member.playing else leader) != self._players[seat]:
                self._players[seat] = player
                self._inputs[seat].clear()
            if player is not None:
                self._has_played.add((player, seat))
        if leader is not None:
            self._has_led.add(leader)

    def _plays(self, sender: int, seat: int) -> bool:
        if (sender, seat) not in self._has_played:
            raise RoomError("forbidden", f"seat {sender} may not play for seat {seat}")
        return self._players[seat] == sender

    def _add_input(self, sender: int, pressed: TurnInput) -> None:
        if self._plays(sender, seat := pressed[1]):
            if pressed[0] > self._turn + 2 * MAX_LEAD_TURNS:
                raise RoomError("junk", "that input is for a turn too far ahead")
            self._inputs[seat].append(pressed)

    def _add_answer(self, sender: int, answer: coop.SendAnswer) -> None:
        """Each game checks for itself that an overdue answer is overdue."""
        if answer.overdue and sender in self._has_led and answer.seat < len(self._players):
            accepted = sender == self.room.leader
        else:
            accepted = self._plays(sender, answer.seat)
        waiting = sum(one.seat == answer.seat for one in self._answers)
        if accepted and waiting < MAX_WAITING_ANSWERS:
            self._answers.append(answer)

    def _note_turn(self, seat: int, reached: coop.TurnReached) -> None:
        if (lag := self._turn - reached.turn) < 0:
            raise RoomError("junk", "the room has not reached that turn")
        self._reached[seat] = reached.turn
        if reached.hash:
            self._hashes.add_hash(reached.turn, reached.hash, self._turn)
        if self._turn and lag <= WAIT_TURNS:
            self.room.send(seat, coop.TurnLag(turns=lag))
            if self._players[seat] != seat:
                self.room.set_away(seat, False)
                self._assign_seats()


def _take_due(waiting: deque[TurnInput], first: int, last: int) -> list[TurnInput]:
    """Inputs that land on one turn become one: the latest movement, and every press."""
    due: list[TurnInput] = []
    while waiting and waiting[0][0] <= last:
        turn, seat, move_x, move_y, buttons, lock = waiting.popleft()
        turn = max(turn, due[-1][0] if due else first)
        if due and due[-1][0] == turn:
            *_, earlier_buttons, earlier_lock = due.pop()
            buttons, lock = buttons | earlier_buttons, lock or earlier_lock
        due.append((turn, seat, move_x, move_y, buttons, lock))
    return due
