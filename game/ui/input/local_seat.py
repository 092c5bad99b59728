"""A seat whose player is at this machine."""

from collections.abc import Callable

from components.config import Input
from game.run import Run
from game.seats import Seat
from game.ui.input.input_mapper import InputMapper
from game.ui.input.lineup import Lineup, PlayerDevice


class LocalSeat(Seat):
    def __init__(
        self,
        run: Run,
        number: int,
        lineup: Lineup,
        device: PlayerDevice,
        automatic_ultimate: Callable[[], bool],
    ) -> None:
        super().__init__(run, number)
        self.device, self.mapper = device, InputMapper(device.state)
        self._lineup, self._automatic_ultimate = lineup, automatic_ultimate

    def next_input(self) -> Input:
        view = self.run.view
        controls = self.mapper.next_input(view, self._lineup.bindings(self.device))
        if self._automatic_ultimate() and view.ultimate_would_land():
            return controls._replace(ultimate=True)
        return controls
