"""Turns what one seat does into the inputs and answers that are sent to the room."""

from collections import deque

from components.choices import Answer
from components.config import Input
from game.online.rooms.coop_messages import BUTTONS, SendAnswer, TurnInput, pack_input
from game.seats import BotSeat, Seat

REPEAT_TURNS = 60
"""A movement that is held is sent again this often, in case it was lost in a break."""
ANSWER_TURNS = 120
"""An answer that has not come back by then was lost."""


class SeatSender:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._unplayed: deque[TurnInput] = deque()
        self._last: TurnInput | None = None
        self._answered_at: int | None = None

    def input_for(self, played: int, lead: int, paused: bool) -> TurnInput | None:
        """Call it after each turn. Returns None if the room already has all that it needs."""
        while self._unplayed and self._unplayed[0][0] <= played:
            self._unplayed.popleft()
        pressed = Input() if paused else self.seat.next_input()
        if isinstance(self.seat, BotSeat):
            pressed = self._without_repeats(pressed)
        last = self._last
        packed = pack_input(max(played + lead, last[0] if last else 0), self.seat.number, pressed)
        same = last and packed[2:] == (*last[2:4], 0, None) and packed[0] - last[0] < REPEAT_TURNS
        if same:
            return None
        self._last = packed
        self._unplayed.append(packed)
        return packed

    def unplayed(self) -> list[TurnInput]:
        return list(self._unplayed)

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

    def _without_repeats(self, pressed: Input) -> Input:
        """A bot presses until it sees the effect, and a second press may undo the first."""
        bit = 1 << BUTTONS.index("interact")
        if pressed.interact and any(one[4] & bit for one in self._unplayed):
            pressed = pressed._replace(interact=False)
        if pressed.lock and any(one[5] for one in self._unplayed):
            pressed = pressed._replace(lock=None)
        return pressed
