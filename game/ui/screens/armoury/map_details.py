"""Draws what there is to know of the chosen map: its ground, its monsters and its stars."""

from functools import partial

from data.content import Content
from data.threats import chief_monsters, threats_of
from game.profile import MapStatus
from game.ui.common.rewards.purchases import unlock_instructions
from game.ui.common.rewards.widgets import draw_padlock, draw_progress_bar
from game.ui.common.stars import LINE_HEIGHT, draw_star_list
from game.ui.common.threats import LOOKS, siege_tooltip
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_ticks
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.armoury.minimap import draw_minimap

CELLS, CELL = 8, 40


def draw_map_details(ui: Ui, app: AppContext, area: Box, status: MapStatus, mode: str) -> None:
    content, entry, picture = app.content, app.content.map[status.map], area.row(0, 162)
    draw_minimap(ui, app, picture, status.map)
    if status.locked:
        ui.rect(picture, theme.INK, 0.55)
        draw_padlock(ui, picture.cx, picture.cy)
    elif best := _best_text(status):
        ui.tag(picture.right - 4, picture.bottom - 16, best, theme.CREAM, 1)
    if entry.luck != 1:
        text = tr("Rarer drops {share}", share=f"{entry.luck - 1:+.0%}")
        ui.tag(picture.x + 4, picture.y + 16, text, theme.MIST if status.locked else theme.LIME, 0)
    style = theme.SMALL.coloured(theme.SILVER)
    ui.text(description_text(content, entry), area.row(168, 66), style, wrap=True)
    _draw_monsters(ui, content, area.row(240, CELL), status.map, mode)
    _draw_goals(ui, app, area.row(290, 5 * LINE_HEIGHT - 16), status.map)


def _best_text(status: MapStatus) -> str:
    if status.ticks is not None:
        return tr("Cleared in {time}", time=format_ticks(status.ticks))
    return tr("Most waves held: {count}", count=status.waves) if status.waves else ""


def _draw_monsters(ui: Ui, content: Content, row: Box, name: str, mode: str) -> None:
    """Its last boss, and then the monsters that its waves spend most on, favouring those with
    counters."""
    bosses = [boss.monster for boss in content.map[name].bosses[-1:]]
    chief = chief_monsters(content, name, mode)
    threats = {one: threats_of(content, content.monster[one]) for one in chief}
    for cell, monster in zip(row.spread(CELLS, CELL, 5), bosses + chief, strict=False):
        ui.slot(
            cell,
            icon_of(content.monster[monster]),
            theme.BLOOD if monster in bosses else theme.SLATE,
        )
        for threat in list(threats.get(monster, ()))[:1]:
            ui.picture(LOOKS[threat].icon, Box.around(cell.right - 6, cell.bottom - 4, 18, 18))
        tooltip = partial(siege_tooltip, content, content.monster[monster])
        ui.focusable(FocusTarget(f"monster {monster}", cell, tip=tooltip))


def _draw_goals(ui: Ui, app: AppContext, box: Box, name: str) -> None:
    """The stars on the chosen difficulty, or how to open the map or that difficulty."""
    difficulty = app.run_choices["difficulty"]
    for key in (f"map.{name}", f"difficulty.{difficulty}"):
        if lock := app.profile.collection.unlock_options(key):
            text = " ".join(unlock_instructions(app.content, key, lock))
            style = theme.BODY.sized(17).coloured(theme.ORANGE)
            ui.text(text, box.row(0, 66), style, "centre", wrap=True)
            if lock.progress and lock.progress.need > 1:
                draw_progress_bar(ui, box.row(68, 22), lock.progress)
            return
    draw_star_list(ui, box, app.content.map[name], app.profile.maps.stars(name, difficulty))
    note = tr("A star also counts on every easier difficulty.")
    ui.text(note, box.row(3 * LINE_HEIGHT + 2, 22), theme.SMALL.sized(14))
