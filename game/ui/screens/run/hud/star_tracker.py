"""Shows which of a Siege's stars the run is on course for."""

from functools import partial

from game.profile.siege.stars import Star, offered_by
from game.ui.common.stars import draw_star, star_text, tally_text
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.widgets import Ui
from game.view import View

AREA = Box(432, 27, 400, 24)
PENDING_ALPHA = 0.45


def draw_star_tracker(ui: Ui, view: View) -> None:
    """A star is bright while its goal holds, faint until it does, and dark once it cannot."""
    assert view.siege and view.lantern
    siege_map, amount = view.siege.map, view.tally.amount if view.tally else 0
    challenge = siege_map.challenge
    lost: dict[Star, bool] = {
        "clear": view.status.outcome == "lost",
        "lantern": round(view.lantern.share, 3) < 1,
        "challenge": bool(challenge and challenge.is_lost_at(amount)),
    }
    pending: dict[Star, bool] = {
        "clear": view.status.cleared_at is None,
        "challenge": bool(challenge and amount < challenge.least),
    }
    for index, star in enumerate(offered_by(siege_map)):
        box = Box.around(AREA.x + 10 + index * 22, AREA.cy, 18, 18)
        faint = pending.get(star) and not lost[star]
        draw_star(ui, box, not lost[star], PENDING_ALPHA if faint else 1)
        tooltip = partial(Tooltip, siege_map.name, star_text(siege_map, star))
        ui.focus.add(FocusTarget(f"star {star}", box, tip=tooltip, mouse_only=True))
    if challenge:
        colour = theme.STEEL if lost["challenge"] else theme.CREAM
        text = tally_text(siege_map, challenge, amount)
        ui.text(text, AREA.column(72), theme.LABEL.coloured(colour))
