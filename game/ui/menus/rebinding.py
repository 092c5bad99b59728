"""Choosing the keys and buttons."""

from functools import partial

from game.ui.controls.bindings import ACTIONS, KEYS, PAD, Control, Device, can_bind, rebound
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Target
from game.ui.kit.widgets import Ui
from game.ui.screen import Screen
from game.ui.words.language import tr


class Rebinding(Screen):
    waiting: tuple[Device, str] | None = None

    def capture(self, control: Control) -> bool:
        """A press that cannot be bound, such as Escape or a click, gives up the wait."""
        if self.waiting is None:
            return False
        (device, action), self.waiting = self.waiting, None
        taken = control.device == device and can_bind(control)
        if taken:
            table = getattr(self.app.settings, device)
            self.app.change(**{device: rebound(table, action, control.name)})
        self.app.sound.cue("confirm" if taken else "back")
        return True

    def draw(self, ui: Ui) -> None:
        settings = self.app.settings
        ui.heading(tr("Controls"), y=48)
        room = ui.section(Box(40, 104, 420, 536), tr("Keyboard"))
        self._table(ui, room, "keys", settings.keys)
        ui.text(
            tr("The arrows, Enter and Esc always work."), room.row(444, 36), theme.SMALL, wrap=True
        )
        room = ui.section(Box(472, 104, 420, 536), tr("Gamepad"))
        self._table(ui, room, "pad", settings.pad)
        words = tr("The left stick moves. The right stick locks a target; press it to let go.")
        ui.text(words, room.row(316, 70), theme.SMALL, wrap=True)
        room = ui.section(Box(904, 104, 336, 536), tr("Mouse"))
        mouse = [
            (tr("Move"), tr("Hold the left button")),
            (tr("Lock a target"), tr("Click a monster")),
            (tr("Dash"), tr("Right click")),
            (tr("Ultimate"), tr("Middle click, or click its icon")),
            (tr("Pause"), tr("Click the button at the top right")),
        ]
        for index, (action, how) in enumerate(mouse):
            ui.text(action, room.row(index * 64, 26), theme.BODY.sized(18))
            ui.text(how, room.row(index * 64 + 26, 24), theme.LABEL.inked(theme.GOLD))
        self.back_button(ui)
        reset = partial(self.app.change, keys=KEYS, pad=PAD)
        ui.button(Box(980, 656, 260, 42), tr("Restore the defaults"), reset)

    def _table(self, ui: Ui, room: Box, device: Device, table: dict[str, str]) -> None:
        for index, (action, name) in enumerate(table.items()):
            wait = partial(setattr, self, "waiting", (device, action))
            target = Target(f"{device} {action}", room.row(index * 34, 31), wait)
            place = ui.line(target, tr(ACTIONS[action]), 0.45)
            if self.waiting == (device, action):
                asked = tr("Press a key…") if device == "keys" else tr("Press a button…")
                ui.text(asked, place, theme.LABEL.sized(17).inked(theme.LIME), "right")
            else:
                label = self.app.bindings.label(Control(device, name))
                ui.tag(place.right, place.cy, label, theme.SILVER, 1)
