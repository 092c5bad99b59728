"""Turns what one seat does into the inputs and answers that are sent to the room."""

from collections import deque

from components.choices import Answer
from components.config import Input
from game.online.rooms.coop_messages import SendAnswer, TurnInput, pack_input, unpack_input
from game.prediction import seen_ahead
from game.seats import BotSeat, Seat

REPEAT_TURNS = 60
"""A movement that is held is sent again this often, in case it was lost in a break."""
ANSWER_TURNS = 120
"""An answer that has not come back by then was lost."""


class SeatSender:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._unplayed: deque[TurnInput] = deque()
        self._movement = Input()
        """That of the last input to have been played."""
        self._last: TurnInput | None = None
        self._answered_at: int | None = None

    def input_for(self, played: int, lead: int, paused: bool) -> TurnInput | None:
        """Call it after each turn. Returns None if the room already has all that it needs."""
        while self._unplayed and self._unplayed[0][0] <= played:
            self._movement = Input(*self._unplayed.popleft()[2:4])
        if paused:
            pressed = Input()
        elif isinstance(self.seat, BotSeat):
            to_come = self.inputs_to_come(played, lead - 1)
            with seen_ahead(self.seat.run, to_come):
                pressed = _without_repeats(self.seat.next_input(), to_come)
        else:
            pressed = self.seat.next_input()
        last = self._last
        packed = pack_input(max(played + lead, last[0] if last else 0), self.seat.number, pressed)
        same = last and packed[2:] == (*last[2:4], 0, None) and packed[0] - last[0] < REPEAT_TURNS
        if same:
            return None
        self._last = packed
        self._unplayed.append(packed)
        return packed

    def inputs_to_come(self, played: int, count: int) -> list[Input]:
        """One for each of the next turns, if none is late."""
        sent, inputs, movement = {one[0]: one for one in self._unplayed}, [], self._movement
        for turn in range(played + 1, played + count + 1):
            if packed := sent.get(turn):
                movement = Input(*packed[2:4])
            inputs.append(unpack_input(packed) if packed else movement)
        return inputs

    def is_awaiting(self, turn: int) -> bool:
        """Whether an answer is on its way through the room."""
        return self._answered_at is not None and turn - self._answered_at < ANSWER_TURNS

    def ready_answers(self, turn: int) -> list[Answer]:
        """A bot always has an answer, so it is asked only once it has seen what the last did."""
        if not isinstance(self.seat, BotSeat):
            return list(iter(self.seat.next_answer, None))
        waits = self.is_awaiting(turn) or not self.seat.run.choice
        return [] if waits or not (answer := self.seat.next_answer()) else [answer]

    def message(self, answer: Answer, choice: int, turn: int, overdue: bool = False) -> SendAnswer:
        self._answered_at = turn
        verb, slot = answer
        return SendAnswer(
            seat=self.seat.number, choice=choice, verb=verb, slot=slot, overdue=overdue
        )

    def answer_came_back(self) -> None:
        self._answered_at = None


def _without_repeats(pressed: Input, to_come: list[Input]) -> Input:
    """A bot presses until it sees the effect, and a second press may undo the first."""
    if pressed.interact and any(one.interact for one in to_come):
        pressed = pressed._replace(interact=False)
    if pressed.lock and any(one.lock for one in to_come):
        pressed = pressed._replace(lock=None)
    return pressed
