"""Draws heat and marks, and lists a run's pacts."""

from collections.abc import Iterable
from functools import partial

from components.config import RunConfig
from data.content import Content
from game.ui.i18n.content_text import description_text, entry_of
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.text_layout import TextSpan
from game.ui.kit.widgets import Ui
from systems.pacts.heat import heat_of

_HEAT_COLOURS = ((20, theme.PINK), (12, theme.DANGER), (6, theme.ORANGE), (1, theme.GOLD))
MOST_DESCRIBED = 5


def heat_colour(heat: int) -> theme.Colour:
    return next((colour for least, colour in _HEAT_COLOURS if heat >= least), theme.SILVER)


def heat_text(heat: int) -> str:
    return tr("Heat {heat}", heat=heat)


def mark_text(best: int | None) -> str:
    return tr("Not yet won") if best is None else heat_text(best) if best else tr("Won")


def draw_mark(ui: Ui, box: Box, best: int | None) -> None:
    """An empty socket, a gem for a win, or a flame with the best heat."""
    if best is None:
        ui.panel(box, theme.PANEL, theme.INK)
        ui.gem(box.cx, box.cy, 8, theme.PANEL)
        return
    colour = heat_colour(best)
    ui.panel(box, theme.mix(colour, theme.INK, 0.35), theme.mix(colour, theme.INK, 0.82))
    if best:
        ui.shape("glow", box.inset(2), colour, 0.45, light=True)
        ui.picture(icons.HEAT, box.column(2, 22))
        ui.text(str(best), box.column(20), theme.HUD_LARGE.coloured(colour), "centre")
    else:
        ui.gem(box.cx, box.cy, 18, theme.SILVER, theme.WHITE)


def draw_heat_badge(
    ui: Ui, content: Content, box: Box, config: RunConfig, mouse_only: bool = False
) -> None:
    """A flame with the run's heat, if it has any. Its tooltip lists the pacts."""
    if not (heat := heat_of(content, config.pacts)):
        return
    style = theme.HUD_LARGE if box.h > 48 else theme.HUD
    ui.picture(icons.HEAT, box, frame=int(ui.time * 5) % 2)
    plate = Box.around(box.cx, box.bottom - 6, style.size * 1.7, style.size)
    ui.rect(plate, theme.INK, 0.85)
    ui.text(str(heat), plate.inset(-8, -1), style.coloured(heat_colour(heat)), "centre")
    tip = partial(pacts_tooltip, content, config.pacts, heat)
    ui.focusable(FocusTarget("heat", box, tip=tip, mouse_only=mouse_only))


def pacts_tooltip(content: Content, pacts: Iterable[tuple[str, int]], heat: int) -> Tooltip:
    """A few pacts are described, and more only named."""
    taken = [(entry_of(content, f"pact.{name}"), rank) for name, rank in pacts]
    words: list[TextSpan] = []
    for pact, rank in taken:
        name = f"{pact.name} {rank}" if rank > 1 else pact.name
        words.append(("\n" * bool(words) + name, theme.ORANGE))
        if len(taken) <= MOST_DESCRIBED:
            words += [("  ", None), *description_text(content, pact, rank)]
    return Tooltip(heat_text(heat), tuple(words))
