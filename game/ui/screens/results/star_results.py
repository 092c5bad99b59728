"""Shows the stars that a won Siege earned, one after another."""

from functools import partial

from data.schema.siege.maps import MapDef
from game.profile.siege.stars import earned_by, offered_by
from game.result import Result
from game.ui.common.stars import draw_star, star_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.widgets import Ui

FIRST_AT, APART = 0.4, 0.35
"""In seconds."""


def draw_earned_stars(
    ui: Ui, row: Box, siege_map: MapDef, result: Result, new_stars: int, age: float
) -> None:
    offered, earned = offered_by(siege_map), earned_by(result)
    for index, (box, star) in enumerate(zip(row.spread(len(offered), 40, 8), offered, strict=True)):
        arrival = theme.ease_out((age - FIRST_AT - index * APART) / APART)
        draw_star(ui, box, held=False)
        if star in earned and arrival:
            ui.shape("glow", box.inset(-24 - 50 * (1 - arrival)), theme.GOLD, 0.6, light=True)
            draw_star(ui, box.inset(-30 * (1 - arrival)), True, arrival)
        title = tr("Earned") if star in earned else tr("Missed")
        tooltip = partial(Tooltip, title, star_text(siege_map, star))
        ui.focusable(FocusTarget(f"star {star}", box, tip=tooltip))
    if new_stars and age > FIRST_AT + len(offered) * APART:
        ui.tag(row.cx, row.y - 12, tr("New stars: {count}", count=new_stars), theme.GOLD)
