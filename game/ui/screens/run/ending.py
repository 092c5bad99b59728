"""The scene that plays after the last act: its captions, over `EndingPicture`."""

from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import BLEED, Box
from game.ui.kit.widgets import Ui
from game.ui.routes.run import EndingRoute
from game.ui.screen import Screen
from game.ui.screens.run.ending_picture import EndingPicture, blend_at

FADE_SECONDS = 0.9
_LINE_STYLE = theme.TITLE.sized(36).coloured(theme.CREAM)


class EndingScreen(Screen):
    """It closes itself, and never changes the run."""

    delays_input = True
    dim_alpha = 0

    def __init__(self, app: AppContext, route: EndingRoute) -> None:
        super().__init__(app)
        self._holds_lit = 0
        self._beats = sorted(app.content.ending_beat.values(), key=lambda beat: beat.at)
        ending = app.content.progress.ending
        self._picture = EndingPicture(app, ending, route.run) if ending and self._beats else None
        if ending and ending.music:
            app.audio.play_piece(ending.music)

    def update(self, seconds: float) -> None:
        if not self._picture:
            self._finish()
            return
        lit = self._picture.holds_lit(blend_at(self._beats, self.age))
        if lit > self._holds_lit:
            self.app.audio.play_cue("homecoming")
        self._holds_lit = lit

    def draw(self, ui: Ui) -> None:
        if not self._picture:
            return
        last = self._beats[-1]
        with ui.moved(alpha=min(self.age / FADE_SECONDS, 1)):
            ui.rect(BLEED, theme.INK)
            self._picture.draw(ui, blend_at(self._beats, self.age), self.age)
        if self.age < last.at:
            self._draw_line(ui)
            ui.focus.name = ui.focus.name or ""  # Unfocused, or a late dash would press Skip.
            ui.button(Box(1110, 660, 160, 38), tr("Skip"), self._finish, "back")
            return
        with ui.moved(alpha=theme.ease_out((self.age - last.at) / FADE_SECONDS)):
            ui.shape("glow", Box.around(640, 116, 1700, 330), theme.NAVY, 0.9)
            ui.heading(last.name, y=84)
            ui.text(last.description, Box.around(640, 140, 1100, 36), theme.HEADING, "centre")
            ui.focus.name = "continue"
            box = Box.around(640, 660, 300, 54)
            ui.button(box, tr("Continue"), self._finish, main=True, name="continue")

    def command(self, name: str) -> bool:
        if name in ("back", "pause"):
            self._finish()
        return name in ("back", "pause")

    def _draw_line(self, ui: Ui) -> None:
        for beat, following in zip(self._beats, self._beats[1:], strict=False):
            if (shown := min(self.age - beat.at, following.at - self.age) / FADE_SECONDS) > 0:
                with ui.moved(alpha=min(shown, 1)):
                    ui.text(beat.name, Box.around(640, 72, 1180, 56), _LINE_STYLE, "centre")

    def _finish(self) -> None:
        self.app.router.pop()
