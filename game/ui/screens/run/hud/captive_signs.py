"""Announces the resident who is caged in a run, and labels the cage."""

from components import events as run_events
from game.ui.common.speech import colour_of, draw_speech
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit.box import PAGE, Box
from game.ui.kit.widgets import Ui
from game.ui.screens.run.hud.message import BannerMessage
from game.view import View

SIZE, LIFT, HIGHEST = (230, 58), 92, 100
"""The sign hangs `LIFT` above the cage, or below it if that would be above `HIGHEST`."""
LINE_SECONDS = 6


class CaptiveSigns:
    def __init__(self, app: AppContext, view: View, resident: str) -> None:
        self._app, self._view, self._name = app, view, resident
        self._resident, talk = app.content.resident[resident], app.profile.talk()
        self._cries, self._thanks = talk.lines("cage", resident), talk.line("rescue", resident)

    def banner_for(self, event: run_events.Event) -> BannerMessage | None:
        name, colour = self._resident.name, colour_of(self._app, self._name)
        match event:
            case run_events.LandmarkAppeared(self._resident.cage):
                title = tr("{name} is caged in the dark", name=name)
                return BannerMessage(title, colour, tr("Walk up to the cage to open it"))
            case run_events.LandmarkOpened(self._resident.cage):
                thanks = f"“{self._thanks.text}”" if self._thanks else ""
                return BannerMessage(tr("{name} is free", name=name), colour, thanks, urgent=True)
        return None

    def draw(self, ui: Ui) -> None:
        for mark in self._view.landmarks() if self._cries else ():
            if mark.id == self._resident.cage:
                x, y = field_to_page(mark.x, mark.y)
                x = min(max(x, SIZE[0] / 2 + 4), PAGE.w - SIZE[0] / 2 - 4)
                y += -LIFT if y - LIFT > HIGHEST else LIFT * 0.7
                box = Box.around(round(x), round(y), *SIZE)
                turn, age = divmod(ui.time / LINE_SECONDS, 2)
                # It is up for half of the time, so that it never hides the fight for long.
                with (
                    ui.see_through(box, 60),
                    ui.moved(alpha=max(min(age * 16, (1 - age) * 16, 0.9), 0)),
                ):
                    draw_speech(ui, self._app, box, self._cries[int(turn) % len(self._cries)])
