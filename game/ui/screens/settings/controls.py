"""Rebinding keys and buttons."""

from functools import partial

from game.ui.i18n.language import tr
from game.ui.input.bindings import (
    ACTION_LABELS,
    DEFAULT_KEYS,
    DEFAULT_PAD,
    Control,
    InputDevice,
    can_bind,
    rebind,
)
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen


class ControlsScreen(Screen):
    waiting: tuple[InputDevice, str] | None = None

    def capture(self, control: Control) -> bool:
        """Binds the next press. One that cannot be bound, such as Escape or a click, cancels."""
        if self.waiting is None:
            return False
        (device, action), self.waiting = self.waiting, None
        taken = control.device == device and can_bind(control)
        if taken:
            table = getattr(self.app.settings, device)
            self.app.change_settings(**{device: rebind(table, action, control.name)})
        self.app.audio.play_cue("confirm" if taken else "back")
        return True

    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        ui.heading(tr("Controls"), y=48)
        area = ui.section(Box(40, 104, 420, 536), tr("Keyboard"))
        self._draw_bindings(ui, area, "keys", settings.keys)
        ui.text(
            tr("The arrows, Enter and Esc always work."), area.row(450, 26), theme.SMALL, wrap=True
        )
        area = ui.section(Box(472, 104, 420, 536), tr("Gamepad"))
        self._draw_bindings(ui, area, "pad", settings.pad)
        text = tr("The left stick moves. The right stick locks a target; press it to let go.")
        ui.text(text, area.row(330, 70), theme.SMALL, wrap=True)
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
        reset = partial(self.app.change_settings, keys=DEFAULT_KEYS, pad=DEFAULT_PAD)
        ui.button(Box(980, 656, 260, 42), tr("Restore the defaults"), reset)

    def _draw_bindings(self, ui: Ui, area: Box, device: InputDevice, table: dict[str, str]) -> None:
        shown = (one for one in table.items() if one[0] != "spot" or self.app.profile.ads.enabled)
        for index, (action, name) in enumerate(shown):
            wait = partial(setattr, self, "waiting", (device, action))
            target = FocusTarget(f"{device} {action}", area.row(index * 32, 29), wait)
            place = ui.list_row(target, tr(ACTION_LABELS[action]), 0.45)
            if self.waiting == (device, action):
                asked = tr("Press a key…") if device == "keys" else tr("Press a button…")
                ui.text(asked, place, theme.LABEL.sized(17).coloured(theme.LIME), "right")
            else:
                label = self.app.bindings.label(Control(device, name))
                ui.tag(place.right, place.cy, label, theme.SILVER, 1)
