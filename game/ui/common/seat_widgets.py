"""What a party's screens share: a seat's badge, its column and its keys."""

from collections.abc import Iterable

from game.ui.i18n.language import tr
from game.ui.input.bindings import ACTION_LABELS
from game.ui.input.lineup import JOIN_COMMAND, Lineup, Player
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback, FocusTarget
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui

HEADER_HEIGHT, COLUMN_GAP, WIDEST_COLUMN = 46, 10, 460
_BADGE_SIDE = 19
"""The widest badge, in the pixels of its sprite."""


def draw_badge(ui: Ui, x: float, y: float, seat: int, scale: int = 2, alpha: float = 1) -> None:
    side = _BADGE_SIDE * scale
    ui.picture(icons.SEATS[seat], Box.around(x, y, side, side), alpha=alpha)


def seat_columns(area: Box, count: int) -> list[Box]:
    width = min(WIDEST_COLUMN, (area.w + COLUMN_GAP) // count - COLUMN_GAP)
    return area.spread(count, width, COLUMN_GAP)


def draw_seat_frame(ui: Ui, box: Box, seat: int, title: str, subtitle: RichText) -> Box:
    """Draws a seat's panel under its badge and a title, and returns the box inside it."""
    colour, header = theme.SEATS[seat], box.inset(2).row(0, HEADER_HEIGHT - 2)
    ui.panel(box, colour, theme.NIGHT, 0.97)
    ui.shape("fade_right", header, colour, 0.3)
    draw_badge(ui, box.x + 26, header.cy, seat)
    words = header.column(48, header.w - 56)
    ui.text(title, words.row(1, 24), theme.HEADING.sized(20).coloured(colour))
    ui.text(subtitle, words.row(24, 18), theme.LABEL.sized(14).coloured(theme.SILVER))
    return Box(box.x + 8, box.y + HEADER_HEIGHT + 4, box.w - 16, box.h - HEADER_HEIGHT - 12)


def player_label(lineup: Lineup, player: Player) -> str:
    if not (device := player.device):
        return tr("Bot") if player.bot else tr("Nobody")
    if device.kind == "pad":
        return tr("Pad {number}", number=lineup.pads.index(device) + 1)
    if device.kind == "right":
        return tr("Arrow keys")
    keys = (lineup.prompt(device, way) or "" for way in ("up", "left", "down", "right"))
    return " ".join(keys)


def draw_keys(ui: Ui, box: Box, actions: Iterable[str]) -> None:
    """Draws each action's key and name, two to a row."""
    for index, action in enumerate(actions):
        row, side = divmod(index, 2)
        cell = box.row(row * 28, 24).column(side * (box.w // 2), box.w // 2)
        used = ui.keycap(cell.x + 2, cell.cy, action, 22, anchor=0)
        ui.text(tr(ACTION_LABELS[action]), cell.column(used + 8), theme.LABEL.sized(14))


def join_keys(lineup: Lineup, on_pad: str | None) -> list[tuple[str, str]]:
    """Returns the key that seats each device that is still free, with the device's name."""
    halves = [half for half in (lineup.left, lineup.right) if lineup.seat_of(half) is None]
    keys = [(lineup.prompt(h, JOIN_COMMAND), player_label(lineup, Player(h))) for h in halves]
    return [(key, name) for key, name in (*keys, (on_pad, tr("Any pad"))) if key]


def draw_join_keys(ui: Ui, box: Box, lineup: Lineup, on_pad: str | None) -> None:
    for index, (key, name) in enumerate(join_keys(lineup, on_pad)):
        line = Box.around(box.cx, box.y + 16 + index * 36, 180, 28)
        ui.labelled_keycap(line.column(0, 48), key, theme.LABEL.coloured(theme.INK))
        ui.text(name, line.column(60), theme.BODY.sized(17))


def draw_small_button(
    ui: Ui, box: Box, label: RichText, press: Callback | None, shortcut: str, name: str
) -> None:
    """A button for a narrow column. With no `press`, it is greyed out."""
    focused = ui.focus.add(FocusTarget(name, box, press, shortcut=shortcut))
    edge = theme.WHITE if focused else theme.STEEL if press else theme.SLATE
    ui.panel(box, edge, theme.SLATE if press else theme.PANEL)
    room = box.inset(5, 0)
    room = room.column(ui.keycap(room.x, room.cy, shortcut, 22, anchor=0) + 2)
    ui.text(label, room, theme.LABEL.coloured(theme.WHITE if press else theme.STEEL), "centre")
