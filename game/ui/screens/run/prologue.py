"""The prologue: half a minute of play as a fully grown hero."""

from functools import partial

from components.units import TICKS_PER_SECOND
from data.schema.progress.goals import HintPlace
from game import BOTS
from game.profile.play.lessons import Lesson, place_of
from game.run import Run
from game.ui.audio import Mood
from game.ui.context import AppContext
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.routes.run import BattleRoute, PrologueEndRoute
from game.ui.screens.run.battle import BattleScreen
from game.ui.screens.run.hud.hints import control_name, draw_hint
from game.ui.screens.run.story_villain import draw_thief

DRAFT_BOT = "skilled"
CAPTIONS = (
    (0.01, phrase("One lantern stands against the night.")),
    (0.17, phrase("You strike only what it lights.")),
    (0.55, phrase("You keep it, and you have never been stronger.")),
    (0.8, phrase("But something has seen the light…")),
)
"""Each caption, after the fraction of the prologue at which it appears."""
CAPTION_SECONDS = 4.5
LESSONS_START, THIEF_APPEARS = 0.25, 0.8
LESSON_PLACES: tuple[HintPlace, ...] = ("full_lantern", "home", "flask")
_CAPTION_STYLE = theme.TITLE.sized(36).coloured(theme.CREAM)


class PrologueScreen(BattleScreen):
    """A bot picks the cards, so that nothing stops the fight."""

    def __init__(self, app: AppContext) -> None:
        config = app.profile.runs.prologue()
        super().__init__(app, BattleRoute(Run(app.untranslated_content, config), lambda: config))

    @property
    def share(self) -> float:
        return self.run.tick / TICKS_PER_SECOND / (self.run.config.seconds or 1)

    def tick(self) -> bool:
        going = super().tick()
        while self.run.choice:
            self.answer(BOTS[DRAFT_BOT](self.run.tick).choose(self.run))
        return going

    def lesson(self) -> Lesson | None:
        """Leads the player to the flask and home with it, for a flare."""
        if not (self.view.stage and LESSONS_START < self.share < THIEF_APPEARS):
            return None
        hints = {hint.at: hint for hint in self.content.hint.values()}
        found = ((place, place_of(place, self.view)) for place in LESSON_PLACES if place in hints)
        return next((Lesson(hints[place], point) for place, point in found if point), None)

    def mood(self) -> Mood:
        return "boss"

    def interrupt(self) -> None:
        """Does not pause: nothing is at stake, and a new window may lose the focus once."""

    def finish(self) -> None:
        self.app.router.replace(PrologueEndRoute(self.run))

    def command(self, name: str) -> bool:
        if name in ("back", "pause"):
            self.app.to_title()
        return name in ("back", "pause") or super().command(name)

    def draw(self, ui: Ui) -> None:
        app, seconds = self.app, self.run.config.seconds or 1
        draw_thief(ui, app, max(self.share - THIEF_APPEARS, 0) / (1 - THIEF_APPEARS), 0)
        self.keep_heroes_clear(ui)
        self.hud.draw(ui)
        self.lesson_prompt.draw(ui)
        for name, box in self.hud.buttons.items():
            ui.focus.add(FocusTarget(name, box, partial(self.command, name), mouse_only=True))
        for start, text in CAPTIONS:
            age = (self.share - start) * seconds
            if 0 < age < CAPTION_SECONDS:
                draw_caption(ui, tr(text), 124, min(age, CAPTION_SECONDS - age) / 0.5)
        if self.share < LESSONS_START:
            move, dash = (control_name(app, name) for name in ("move", "dash"))
            draw_hint(ui, tr("Move: {move}  ·  Dash: {dash}", move=move, dash=dash))
        elif self.share < THIEF_APPEARS and not self.lesson() and self.view.ultimate_would_land():
            draw_hint(ui, tr("Unleash your ultimate"), control_name(app, "ultimate"))
        ui.focus.name = ui.focus.name or ""
        with ui.see_through(skip := Box(1110, 606, 160, 38)):
            ui.button(skip, tr("Skip"), app.to_title, "back")


def draw_caption(
    ui: Ui, text: str, y: float, shown: float, colour: theme.Colour = theme.CREAM
) -> None:
    with ui.see_through(Box.around(640, y, 1100, 68)), ui.moved(alpha=min(shown, 1)):
        for side in (-1, 1):
            ui.shape("fade_right", Box(640, y - 34, side * 640, 68), theme.INK, 0.85)
        ui.text(text, Box.around(640, y, 1100, 56), _CAPTION_STYLE.coloured(colour), "centre")
