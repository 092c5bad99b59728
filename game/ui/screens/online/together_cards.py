"""The cards that lead into a room, with or without a server."""

from collections.abc import Mapping
from functools import partial

from game.online.rooms.messages import RoomKind
from game.ui.common.rooms.entering import host_room
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.widgets import Ui
from game.ui.screens.online.join_prompts import ask_for_room

TEXT_HEIGHT, BUTTON_HEIGHT, BUTTON_STEP = 110, 46, 54


def draw_card(
    ui: Ui, box: Box, icon: str, title: str, text: str, buttons: Mapping[str, Callback | None]
) -> None:
    ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
    art = Box.around(box.cx, box.y + 58, 88, 88)
    ui.shape("glow", art.inset(-70), theme.ORANGE, 0.4, light=True)
    ui.picture(icon, art)
    ui.text(title, box.inset(12, 0).row(106, 40), theme.NAME.sized(28), "centre")
    top = box.h - 10 - BUTTON_STEP * len(buttons)
    words = box.inset(18, 0).row(152, min(top - 158, TEXT_HEIGHT))
    ui.text(text, words, theme.BODY.sized(18), "centre", wrap=True)
    for index, (label, press) in enumerate(buttons.items()):
        place = box.inset(18, 0).row(top + index * BUTTON_STEP, BUTTON_HEIGHT)
        ui.button(place, label, press, main=not index)


def draw_host_card(ui: Ui, app: AppContext, box: Box) -> None:
    text = tr("Friends on your network join your game. You need no server.")
    labels: dict[RoomKind, str] = {"coop": tr("Host co-op"), "versus": tr("Host versus")}
    buttons = {label: partial(host_room, app, kind) for kind, label in labels.items()}
    buttons[tr("Versus against bots")] = partial(host_room, app, "versus", private=True)
    draw_card(ui, box, icons.LANTERN, tr("Host a game"), text, buttons)


def draw_join_card(ui: Ui, app: AppContext, box: Box) -> None:
    text = tr("Type or paste the address and the code that your friend's lobby shows.")
    buttons = {tr("Join a game"): partial(ask_for_room, app)}
    draw_card(ui, box, icons.HEART, tr("Join a friend"), text, buttons)
