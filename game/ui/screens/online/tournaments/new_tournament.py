"""Making a tournament for the club that the player owns."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.online import ErrorCause
from game.online.api import tournaments
from game.online.api.tournaments import TournamentPlan, TournamentRules
from game.online.tournament_configs import checked_rules, offered_entries
from game.ui.common.server.error_text import error_text
from game.ui.common.server.requests import PendingRequest
from game.ui.common.server.text_entry import draw_text_entry
from game.ui.common.server.tournament_text import time_limit_text
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.tabs import adjacent_option
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen

HOUR, DAY = 3600, 86400
_STEP = 54


class NewTournamentScreen(Screen):
    dim_alpha = 0.86

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        content = app.untranslated_content
        self.request, self.name, self._error = PendingRequest(self._on_error), "", ""
        mutators = [None, *offered_entries(content, "mutator")]
        self._options: dict[str, list[Any]] = {
            "opens_in": [0, HOUR, 6 * HOUR, DAY, 3 * DAY, 7 * DAY],
            "lasts": [HOUR, 3 * HOUR, DAY, 2 * DAY, 7 * DAY],
            "attempts": [1, 2, 3, 5, 10],
            "seconds": [None, 60, 180, 300, 600],
            "hero": [None, *offered_entries(content, "hero")],
            **{kind: offered_entries(content, kind) for kind in ("mode", "stage", "difficulty")},
            "mutator 1": mutators,
            "mutator 2": mutators,
        }
        usual = checked_rules(content, TournamentRules()).model_dump()
        self.chosen = {field: usual.get(field) for field in self._options}
        self.chosen |= {"opens_in": 0, "lasts": 2 * DAY, "attempts": 3}

    def update(self, seconds: float) -> None:
        self.request.update()

    def draw(self, ui: Ui) -> None:
        text = tr("Your club plays one secret seed. Each member's best attempt counts.")
        ui.heading(tr("New tournament"), text, y=60)
        left = ui.section(Box(140, 150, 494, 400), tr("The tournament"))
        rename = partial(setattr, self, "name")
        draw_text_entry(ui, self.app, left.row(4, 46), "title", tr("Name"), self.name, rename)
        terms: list[tuple[str, str, Callable[[Any], str]]] = [
            ("opens_in", tr("Opens"), _opening_text),
            ("lasts", tr("Open for"), _span_text),
            ("attempts", tr("Attempts"), str),
            ("seconds", tr("Time limit"), time_limit_text),
        ]
        for index, (field, label, describe) in enumerate(terms, 1):
            value, turn = describe(self.chosen[field]), partial(self._turn, field)
            ui.stepper(left.row(4 + index * _STEP, 46), label, value, turn, split=0.36, name=field)
        self._draw_entries(ui, ui.section(Box(646, 150, 494, 400), tr("The run")))
        error = theme.BODY.coloured(theme.ORANGE)
        ui.text(self._error, Box(140, 566, 1000, 60), error, "centre", wrap=True)
        create = self._create if self.name else None
        ui.button(Box(940, 654, 300, 50), tr("Announce it"), create, main=True)
        self.draw_back_button(ui)

    def _draw_entries(self, ui: Ui, area: Box) -> None:
        labels = {"hero": tr("Hero"), "mode": tr("Mode"), "stage": tr("Stage")}
        labels |= {"difficulty": tr("Difficulty")}
        labels |= dict.fromkeys(("mutator 1", "mutator 2"), tr("Mutator"))
        for index, (field, label) in enumerate(labels.items()):
            kind, name = field.split()[0], self.chosen[field]
            entry = self.content.entry(f"{kind}.{name}") if name else None
            value = entry.name if entry else tr("Any hero") if kind == "hero" else tr("None")
            tip = description_text(self.content, entry) if entry and kind != "hero" else ""
            row, turn = area.row(4 + index * _STEP, 46), partial(self._turn, field)
            ui.stepper(row, label, value, turn, tip, split=0.36, name=field)

    def _turn(self, field: str, step: int) -> None:
        self.chosen[field] = adjacent_option(self._options[field], self.chosen[field], step)

    def _create(self) -> None:
        mutators = [name for slot in ("mutator 1", "mutator 2") if (name := self.chosen[slot])]
        rules = self.chosen | {"mutators": mutators}
        plan = TournamentPlan.model_validate(self.chosen | {"name": self.name, "rules": rules})
        create = partial(tournaments.create, self.app.online, plan)
        self.request.start(create, lambda _: self.app.router.pop())

    def _on_error(self, cause: ErrorCause) -> None:
        self._error = error_text(cause)
        self.app.audio.play_cue("denied")


def _opening_text(seconds: int) -> str:
    return tr("In {span}", span=_span_text(seconds)) if seconds else tr("Now")


def _span_text(seconds: int) -> str:
    if seconds <= DAY:
        return tr("{hours} h", hours=seconds // HOUR)
    return tr("{days} days", days=seconds // DAY)
