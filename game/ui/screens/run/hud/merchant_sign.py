"""A sign by the merchant, which shows the relic that he carries and its price."""

from functools import partial

from data.content import Content
from game.ui.i18n.content_text import tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import PAGE, Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.widgets import Ui
from game.view import View

HEIGHT, LIFT, TOP = 48, 78, 92
"""It hangs `LIFT` above him, or below him if that would be above `TOP`."""
NAME = theme.HEADING.sized(17)


def draw_merchant_sign(ui: Ui, content: Content, view: View) -> None:
    if not (name := view.relics.offered):
        return
    relic, price = content.relic[name], view.relic_price(name)
    width = max(round(ui.measure(relic.name, NAME).width), 90) + HEIGHT + 16
    for mark in view.landmarks():
        if not content.landmark[mark.id].is_shop:
            continue
        x, y = field_to_page(mark.x, mark.y)
        x = min(max(x, width / 2 + 4), PAGE.w - width / 2 - 4)
        box = Box.around(round(x), round(y - LIFT if y - LIFT > TOP else y + LIFT), width, HEIGHT)
        with ui.see_through(box, 12):
            ui.panel(box, theme.RELIC.main, theme.INK, 0.88)
            ui.picture(icon_of(relic), box.column(4, HEIGHT - 6))
            text = box.column(HEIGHT + 2, width - HEIGHT - 6)
            ui.text(relic.name, text.row(3, 24), NAME)
            ui.picture(coin_sprite(content), text.row(26, 18).column(0, 18))
            colour = theme.GOLD if price <= view.progression.gold else theme.DANGER
            ui.text(format_amount(price), text.row(26, 18).column(22), theme.HUD.coloured(colour))
        tip = partial(tooltip_for, content, f"relic.{name}")
        ui.focus.add(FocusTarget("merchant's sign", box, tip=tip, mouse_only=True))
