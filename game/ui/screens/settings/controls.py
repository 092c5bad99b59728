"""Rebinding keys and buttons."""

from functools import partial

from game.ui.i18n.language import tr
from game.ui.input.bindings import ACTION_LABELS, Control, can_bind, rebind
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.settings import DEFAULT_BINDINGS, device_of


class ControlsScreen(Screen):
    waiting: tuple[str, str] | None = None
    """The table of the settings, and its action, that the next press is for."""
    _shows_right_half = False

    def capture(self, control: Control) -> bool:
        """Binds the next press. One that cannot be bound, such as Escape or a click, cancels."""
        if self.waiting is None:
            return False
        (field, action), self.waiting = self.waiting, None
        taken = control.device == device_of(field) and can_bind(control)
        if taken:
            table = getattr(self.app.settings, field)
            self.app.change_settings(**{field: rebind(table, action, control.name)})
        self.app.audio.play_cue("confirm" if taken else "back")
        return True

    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        ui.heading(tr("Controls"), y=48)
        self._draw_keyboard(ui, Box(40, 104, 420, 536))
        area = ui.section(Box(472, 104, 420, 536), tr("Gamepad"))
        self._draw_bindings(ui, area, "pad", settings.pad)
        text = tr("The left stick moves. The right stick locks a target; press it to let go.")
        ui.text(text, area.row(338, 70), theme.SMALL, wrap=True)
        area = ui.section(Box(904, 104, 336, 536), tr("Mouse"))
        mouse = [
            (tr("Move"), tr("Hold the left button")),
            (tr("Lock a target"), tr("Click a monster")),
            (tr("Next target"), tr("Turn the wheel")),
            (tr("Call the next wave"), tr("Click its button at the top")),
            (tr("Dash"), tr("Right click")),
            (tr("Ultimate"), tr("Middle click, or click its icon")),
            (tr("Pause"), tr("Click the button at the top right")),
        ]
        for index, (action, how) in enumerate(mouse):
            ui.text(action, area.row(index * 64, 26), theme.BODY.sized(18))
            ui.text(how, area.row(index * 64 + 26, 24), theme.LABEL.coloured(theme.GOLD))
        self.draw_back_button(ui)
        reset = partial(self.app.change_settings, **DEFAULT_BINDINGS)
        ui.button(Box(980, 656, 260, 42), tr("Restore the defaults"), reset)
        other = tr("The usual keys") if self._shows_right_half else tr("A second player's keys")
        switch = partial(setattr, self, "_shows_right_half", not self._shows_right_half)
        ui.button(Box(222, 656, 280, 42), other, switch, name="half")

    def _draw_keyboard(self, ui: Ui, box: Box) -> None:
        settings = self.app.settings
        if self._shows_right_half:
            area = ui.section(box, tr("Keyboard, right half"))
            self._draw_bindings(ui, area, "right_keys", settings.right_keys)
            text = tr("The arrows move, and Enter dashes. A red key is taken by the left half.")
            ui.text(text, area.row(234, 70), theme.SMALL, wrap=True)
        else:
            area = ui.section(box, tr("Keyboard"))
            self._draw_bindings(ui, area, "keys", settings.keys)
            text = tr("The arrows, Enter and Esc always work.")
            ui.text(text, area.row(450, 26), theme.SMALL, wrap=True)

    def _draw_bindings(self, ui: Ui, area: Box, field: str, table: dict[str, str]) -> None:
        device = device_of(field)
        shown = (one for one in table.items() if one[0] != "spot" or self.app.profile.ads.enabled)
        for index, (action, name) in enumerate(shown):
            wait = partial(setattr, self, "waiting", (field, action))
            target = FocusTarget(f"{field} {action}", area.row(index * 30, 28), wait)
            place = ui.list_row(target, tr(ACTION_LABELS[action]), 0.45)
            if self.waiting == (field, action):
                asked = tr("Press a key…") if device == "keys" else tr("Press a button…")
                ui.text(asked, place, theme.LABEL.sized(17).coloured(theme.LIME), "right")
            else:
                label = self.app.bindings.label(Control(device, name))
                taken = field == "right_keys" and name in self.app.settings.keys.values()
                ui.tag(place.right, place.cy, label, theme.DANGER if taken else theme.SILVER, 1)
