"""One player's co-op run in a room: plays the turns that come, and sends this game's part."""

from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter
from typing import Literal, NamedTuple

from components.choices import Answer, DraftChoice
from components.config import Input
from components.events import Event
from components.units import TICKS_PER_SECOND
from game.bots import BOTS
from game.online.rooms import coop_messages as coop
from game.online.rooms.client import RoomClient
from game.online.rooms.coop_messages import HASH_TURNS, MAX_LEAD_TURNS, TurnInput
from game.online.rooms.hash_check import HASHES_KEPT
from game.online.rooms.mismatch_report import HashHistory
from game.online.rooms.pacing import TurnPacer
from game.online.rooms.seat_sender import SeatSender
from game.online.rooms.turn_player import TurnPlayer
from game.run import Run
from game.seats import CompanionSeat, Seat

STAND_IN_BOT = "skilled"
REPORT_TURNS = 20
MAX_SILENT_SECONDS = 1.0
"""It reports this often even if no turn comes, since the room may be waiting to hear."""
FRAME_BUDGET_SECONDS = 0.012
MIN_TURNS_A_FRAME = 4
"""Played whatever the budget, so that a slow screen still keeps up."""
CATCHING_UP_TURNS = 60
FIRST_LEAD_TURNS = 12
LAG_SAMPLES = 15


class RunEnding(NamedTuple):
    cause: Literal["over", "mismatch", "lost"]
    field: str | None = None
    """The first to differ, in a mismatch."""
    report: Path | None = None


def companion(run: Run, number: int) -> Seat:
    return CompanionSeat(run, number, BOTS[STAND_IN_BOT](run.config.seed + number))


class LockstepRun:
    """`run` is a fresh run of `client.run.config`, and `seat` is this player's. `stand_in` makes
    the bot for each seat that this game holds as the leader."""

    def __init__(
        self,
        client: RoomClient,
        run: Run,
        seat: Seat,
        stand_in: Callable[[Run, int], Seat] = companion,
    ) -> None:
        assert client.run and client.state
        self.run = run
        self.ending: RunEnding | None = None
        self.pacer = TurnPacer()
        self.frames_behind = 0
        """Those that had no time for all of their turns."""
        self._client, self._run_id, self._own = client, client.run.id, SeatSender(seat)
        self._turns = TurnPlayer(run, client.state.settings.choice_seconds)
        self._others = {
            number: SeatSender(stand_in(run, number))
            for number in range(len(run.views))
            if number != seat.number
        }
        self._hashes = HashHistory(run)
        self._lags: deque[int] = deque(maxlen=LAG_SAMPLES)
        self._lead = FIRST_LEAD_TURNS
        """How many turns ahead inputs are sent, so that they reach the room in time."""
        self._silent_seconds = MAX_SILENT_SECONDS
        self._differing_turn: int | None = None
        self._mismatch: coop.MismatchFound | None = None

    def advance(
        self, seconds: float, budget: float = FRAME_BUDGET_SECONDS
    ) -> Iterator[list[Event]]:
        """Call it on every frame, and read it to its end. Yields the events of each tick and each
        answer. It stops catching up once `budget` seconds are spent."""
        if self.ending:
            return
        self._receive()
        turns, stop_at = self._turns, perf_counter() + budget
        self.pacer.advance(seconds, turns.received)
        due = turns.received if self._is_cut_off() else int(self.pacer.position)
        self._silent_seconds += seconds
        inputs: list[TurnInput] = []
        at_least = turns.played + MIN_TURNS_A_FRAME
        while turns.played < due and not self.run.outcome:
            for number in turns.answering_seats():
                self._sender(number).answer_came_back()
            yield from turns.play_turn()
            inputs += self._sample_inputs()
            self._report()
            if turns.played >= at_least and perf_counter() > stop_at:
                self.frames_behind += turns.played < due
                break
        if inputs:
            self._client.send(coop.SendInputs(inputs=inputs))
        if self._silent_seconds >= MAX_SILENT_SECONDS:
            self._send_turn()
        self._send_answers()
        self._send_fields()
        self.ending = self._find_ending()

    def answer(self, answer: Answer, number: int) -> None:
        """Answers for this player's seat, or for one in `stand_in_seats`."""
        if (number == self._own.seat.number or number in self.stand_in_seats) and self.run.can(
            answer, number
        ):
            self._send_answer(self._sender(number), answer)

    @property
    def stand_in_seats(self) -> list[int]:
        """The seats of bots and of absent players, if this game is the one that plays them."""
        state = self._client.state
        if not (state and state.is_leader and state.run == self._run_id):
            return []
        members = enumerate(state.members)
        return [number for number, one in members if number in self._others and not one.playing]

    @property
    def blend(self) -> float:
        """How far the present is past the last tick, from 0 to 1."""
        paused = self.run.choice or self.ending
        return 1.0 if paused else max(0.0, min(1.0, self.pacer.position - self._turns.played))

    @property
    def catching_up(self) -> bool:
        return self._turns.received - self._turns.played > CATCHING_UP_TURNS

    @property
    def progress(self) -> float:
        """The share of the room's turns that this game has played."""
        return self._turns.played / max(1, self._turns.received)

    @property
    def delay_seconds(self) -> float:
        """From a press to the tick that it is played on."""
        return self._lead / TICKS_PER_SECOND

    def awaiting(self, number: int) -> bool:
        """Whether an answer that this game gave for the seat is on its way."""
        return self._sender(number).is_awaiting(self._turns.played)

    def seconds_left(self, number: int) -> float | None:
        """For the seat's open choice."""
        if (deadline := self._turns.choices[number].deadline) is None:
            return None
        return max(0, deadline - self._turns.played) / TICKS_PER_SECOND

    def unplayed_inputs(self) -> list[Input]:
        """This player's input for each tick to come, up to their latest. Their hero is drawn ahead
        by these."""
        return self._own.inputs_to_come(self._turns.played, self._lead)

    def _sender(self, number: int) -> SeatSender:
        return self._others.get(number, self._own)

    def _is_cut_off(self) -> bool:
        client = self._client
        return bool(client.failure or not client.run or client.run.id != self._run_id)

    def _receive(self) -> None:
        client = self._client
        client.poll()
        if not client.run or client.run.id != self._run_id:
            return
        for message in client.take_relayed():
            match message:
                case coop.Turns():
                    self._turns.add(message)
                case coop.TurnLag():
                    self._lags.append(message.turns)
                case coop.HashesDiffer():
                    self._differing_turn = message.turn
                case coop.MismatchFound():
                    self._mismatch = message

    def _sample_inputs(self) -> list[TurnInput]:
        played, run = self._turns.played, self.run
        if self.catching_up or run.outcome:
            return []
        if played % REPORT_TURNS == 0 and self._lags:
            # By small steps, so that the hero who is drawn ahead does not jump.
            wanted = min(MAX_LEAD_TURNS, sorted(self._lags)[len(self._lags) * 4 // 5] + 1)
            gap = wanted - self._lead
            self._lead += int(gap / 4) or (gap > 0) - (gap < -1)
        senders = [self._own, *(self._others[number] for number in self.stand_in_seats)]
        paused = run.choice is not None
        return [one for sender in senders if (one := sender.input_for(played, self._lead, paused))]

    def _report(self) -> None:
        played = self._turns.played
        behind = self._turns.received - played
        if behind > HASHES_KEPT * HASH_TURNS:
            return
        if played % HASH_TURNS == 0:
            self._send_turn(self._hashes.record(played))
        elif played % REPORT_TURNS == 0 and not self.catching_up:
            self._send_turn()

    def _send_turn(self, state_hash: str | None = None) -> None:
        self._silent_seconds = 0.0
        self._client.send(coop.TurnReached(turn=self._turns.played, hash=state_hash))

    def _send_fields(self) -> None:
        if self._differing_turn and (fields := self._hashes.fields_at(self._differing_turn)):
            self._differing_turn = None
            self._client.send(coop.FieldHashes(fields=fields))

    def _send_answers(self) -> None:
        played, state, stand_ins = self._turns.played, self._client.state, self.stand_in_seats
        if self.catching_up or self.run.outcome or not state:
            return
        for number, choices in enumerate(self._turns.choices):
            sender = self._sender(number)
            if sender is self._own or number in stand_ins:
                for answer in sender.ready_answers(played):
                    self.answer(answer, number)
            if state.is_leader and choices.is_overdue(played) and not sender.is_awaiting(played):
                self._send_answer(sender, _overdue_answer(choices.run), overdue=True)

    def _send_answer(self, sender: SeatSender, answer: Answer, overdue: bool = False) -> None:
        choice = self._turns.choices[sender.seat.number].number
        self._client.send(sender.message(answer, choice, self._turns.played, overdue))

    def _find_ending(self) -> RunEnding | None:
        if found := self._mismatch:
            report = self._hashes.save_report(self._run_id, self._own.seat.number, found)
            return RunEnding("mismatch", found.field, report)
        if self.run.outcome:
            return RunEnding("over")
        if self._is_cut_off() and self._turns.played >= self._turns.received:
            return RunEnding("lost")
        return None


def _overdue_answer(run: Run) -> Answer:
    """It takes the card that a bot would, and spends nothing."""
    if not isinstance(run.choice, DraftChoice):
        return Answer("leave")
    answer = BOTS[STAND_IN_BOT](run.config.seed).choose(run)
    return answer if answer.verb == "pick" else Answer("pick")
