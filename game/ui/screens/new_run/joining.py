"""How a party begins on the hero screen."""

from game.ui.common.seat_widgets import join_keys
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.input.bindings import Control
from game.ui.input.lineup import JOIN_COMMAND, Lineup, Player, PlayerDevice
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.widgets import Ui


def gather_party(lineup: Lineup, device: PlayerDevice, control: Control) -> bool:
    """If this press asks to join, seats its device after that of whoever was using the screen."""
    if not (newcomer := lineup.newcomer(device, control, eager=False)):
        return False
    first = lineup.last_used if lineup.last_used.kind == "pad" else lineup.left
    seated = dict.fromkeys((first, newcomer))
    lineup.players = [Player(one) for one in seated if one.connected]
    return True


def draw_join_hint(ui: Ui, app: AppContext, box: Box, press: Callback) -> None:
    """Shows the keys that join: the left half's, the right half's and a pad's."""
    pointed = ui.focus.add(FocusTarget("join", box, press, mouse_only=True))
    ui.panel(box, theme.GOLD if pointed else theme.SLATE, theme.INK)
    room, style = box.inset(8, 6), theme.LABEL.sized(14).coloured(theme.INK)
    on_pad = tr("Pad {number}", number=app.bindings.prompt(JOIN_COMMAND, "pad"))
    for key, _ in reversed(join_keys(app.lineup, on_pad)):
        width = max(24, round(ui.measure(key, style).width) + 12)
        ui.labelled_keycap(room.column(-width), key, style)
        room = room.column(0, room.w - width - 8)
    ui.text(tr("Play together"), room, theme.HEADING.sized(18))
