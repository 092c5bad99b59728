"""Tutorial hints at the bottom of the field, with the player's own keys."""

from data.schema.progress.goals import HintDef
from game.profile import RunSession
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui

FADE_SECONDS = 0.25
_DIRECTIONS = ("up", "left", "down", "right")
_HINT_STYLE = theme.TextStyle("sans", 21, theme.WHITE, outline=True)


def control_name(app: AppContext, control: str) -> str:
    """Returns the name of the key or button for this action, on the device in use."""
    device = app.input_state.device
    if control == "move":
        keys = " ".join(app.bindings.prompt(direction, "keys") or "" for direction in _DIRECTIONS)
        return {"keys": keys, "pad": tr("Left stick"), "mouse": tr("Hold the left button")}[device]
    if control == "lock":
        return tr("Click a monster") if device == "mouse" else app.ui.prompt("cycle_lock") or ""
    return app.ui.prompt(control) or ""


def draw_hint(ui: Ui, text: RichText, control: str = "", y: float = 574) -> None:
    key = round(ui.measure(control, theme.LABEL.sized(18)).width) + 24 if control else 0
    width = min(round(ui.measure(text, _HINT_STYLE).width) + 8, 900)
    box = Box.around(640, y, width + key + (46 if key else 36), 48)
    with ui.see_through(box):
        ui.panel(box, theme.BRONZE, theme.INK, 0.88)
        if control:
            ui.labelled_keycap(
                box.inset(12, 8).column(0, key), control, theme.LABEL.sized(18).coloured(theme.INK)
            )
        ui.text(text, box.column(-width - 18, width), _HINT_STYLE, "centre")


class Hints:
    def __init__(self, app: AppContext, session: RunSession) -> None:
        self._app, self._session, self._opacity = app, session, 0.0
        self.shown: HintDef | None = None

    def update(self, seconds: float) -> None:
        hint = self._session.hint
        if hint and hint.control in ("move", "dash") and self._session.run.config.anchored:
            hint = None
        step = seconds / FADE_SECONDS if hint and hint is self.shown else -seconds / FADE_SECONDS
        self._opacity = min(max(self._opacity + step, 0), 1)
        if not self._opacity and hint is not self.shown:
            self.shown = hint
            if hint:
                self._app.audio.play_reward("hint")

    def draw(self, ui: Ui, y: float = 574) -> None:
        if hint := self.shown:
            with ui.moved(0, 10 * (1 - theme.ease_out(self._opacity)), self._opacity):
                control = control_name(self._app, hint.control) if hint.control else ""
                draw_hint(ui, description_text(self._app.content, hint), control, y)
