"""Shows a room's choices on the screens that one player has, and sends their answers."""

from components.choices import Answer, PushOnChoice, ReviveChoice
from game.online.rooms import LockstepRun
from game.ui.kit.widgets import Ui
from game.ui.routes.run import ChoiceRoute, EndingRoute
from game.ui.screens.run.battle import BattleScreen


class RoomChoices:
    """The `ChoiceHost` of those screens. An answer takes effect only when it has come back from the
    room, and the room may answer first, when the time is up."""

    def __init__(self, battle: BattleScreen, lockstep: LockstepRun) -> None:
        self._battle, self._lockstep = battle, lockstep
        self.run, self.session = battle.run, battle.session
        self.seat: int | None = None
        """Whose choice is on the screen."""
        self._shown: object = None
        self._shows_ending = False

    @property
    def must_close(self) -> bool:
        """Whether the screens over the fight are out of date. The story's ending plays on, unless
        the fight does."""
        lockstep = self._lockstep
        if self._shows_ending:
            return not (lockstep.run.choice or lockstep.ending)
        return bool(lockstep.ending) or (self.seat is not None and self._shown != self._identity())

    def open_due(self, ending_due: bool) -> bool:
        """Opens the screen of a choice that this player must answer, if there is one. Returns
        whether it opened the ending instead."""
        lockstep, router = self._lockstep, self._battle.app.router
        if lockstep.catching_up or lockstep.ending or not lockstep.run.choice:
            return False
        if ending_due:
            self._shows_ending = True
            router.push(EndingRoute(self._battle.run))
        elif (seat := self._seat_due()) is not None:
            self.seat, self.run = seat, lockstep.run.for_seat(seat)
            self._shown = self._identity()
            router.push(ChoiceRoute(self))
        return ending_due

    def closed(self) -> None:
        self.seat, self._shows_ending = None, False

    def answer(self, answer: Answer) -> None:
        if self.seat is not None:
            self._lockstep.answer(answer, self.seat)

    def pause(self) -> None:
        self._battle.pause()

    def pay_and_restart(self) -> None:
        """The results come when the room has ended the run, and lead back to its lobby."""

    def animate(self, seconds: float) -> None:
        self._battle.animate(seconds)

    def draw_top_bar(self, ui: Ui) -> None:
        self._battle.draw_top_bar(ui)

    def draw_notices(self, ui: Ui, hint_y: float) -> None:
        self._battle.draw_notices(ui, hint_y)

    def deciding_device(self) -> None:
        return None

    def _seat_due(self) -> int | None:
        """The leader also decides for a bot whether the run goes on."""
        lockstep, own = self._lockstep, self._battle.view.hero.seat
        for seat in (own, *lockstep.stand_in_seats):
            choice = lockstep.run.for_seat(seat).choice
            mine = seat == own or isinstance(choice, ReviveChoice | PushOnChoice)
            if choice and mine and not lockstep.awaiting(seat):
                return seat
        return None

    def _identity(self) -> object:
        """It is the same after a reroll or a purchase, and differs for the next draft."""
        return type(self.run.choice), len(self.run.view.build.picks)
