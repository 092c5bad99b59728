"""Draws the next wave's monsters at the start of their lanes, and a list of their threats."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from components.choices import BuildChoice, ForecastGroup
from data.content import Content
from data.matchups import good_against
from data.schema.fields import RANKS, THREATS, Threat
from data.schema.siege.maps import Lane, MapDef
from data.threats import threats_of
from game.ui.common.threats import LOOKS, RANK_LABELS, siege_tooltip
from game.ui.field.siege.build_overlay import BuildOverlay
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.input.input_mapper import field_to_page
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget, Tooltip
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui

AREA = Box(4, 110, 1272, 462)
CELL_WIDTH, CELL_HEIGHT, MAX_KINDS = 48, 56, 12
MAX_NAMED = 5
"""With more threats than this, the list has only their icons."""


def lane_overlay(content: Content, coming: Sequence[ForecastGroup]) -> BuildOverlay:
    walked, flown = (
        frozenset(item.lane for item in coming if content.monster[item.monster].flies == flies)
        for flies in (False, True)
    )
    return BuildOverlay(walked, flown)


def draw_forecast(
    ui: Ui, content: Content, siege_map: MapDef, coming: Sequence[ForecastGroup]
) -> None:
    def rank(item: ForecastGroup) -> int:
        return RANKS.index(content.monster[item.monster].rank)

    ordered = sorted(coming, key=lambda item: (-rank(item), -item.number))
    shown = {
        index: kinds
        for index in range(len(siege_map.lanes))
        if (kinds := [item for item in ordered if item.lane == index][:MAX_KINDS])
    }
    panels = _apart({n: _panel_at(siege_map.lanes[n], len(kinds)) for n, kinds in shown.items()})
    for index, kinds in shown.items():
        panel = panels[index]
        columns = int(panel.w // CELL_WIDTH)
        ui.panel(panel, theme.PINK, theme.mix(theme.PLUM, theme.INK, 0.6), 0.92)
        for place, item in enumerate(kinds):
            row, column = divmod(place, columns)
            box = Box(
                panel.x + 3 + column * CELL_WIDTH,
                panel.y + 5 + row * CELL_HEIGHT,
                CELL_WIDTH,
                CELL_HEIGHT,
            )
            _draw_group(ui, box, content, item)
            tooltip = partial(siege_tooltip, content, content.monster[item.monster], item.health)
            ui.focusable(FocusTarget(f"lane {index} {item.monster}", box, tip=tooltip))


def draw_threat_summary(ui: Ui, line: Box, content: Content, choice: BuildChoice) -> None:
    """How many of the wave have each threat, from the right end of the line."""
    counts: Counter[Threat] = Counter()
    for item in choice.coming:
        counts.update(
            dict.fromkeys(threats_of(content, content.monster[item.monster]), item.number)
        )
    style, right = theme.LABEL.coloured(theme.CREAM), line.right
    for threat in reversed([threat for threat in THREATS if counts[threat]]):
        name = tr(LOOKS[threat].name) if len(counts) <= MAX_NAMED else ""
        text = f"{name} \N{MULTIPLICATION SIGN}{format_amount(counts[threat])}".strip()
        width = ui.measure(text, style).width + 34
        box = Box(right - width, line.y, width, line.h)
        ui.picture(LOOKS[threat].icon, Box.around(box.x + 13, box.cy, 18, 18))
        ui.text(text, box.column(26), style)
        tooltip = partial(_answers_tooltip, content, choice, threat)
        ui.focusable(FocusTarget(f"threat {threat}", box, tip=tooltip))
        right -= width


def _panel_at(lane: Lane, kinds: int) -> Box:
    x, y = field_to_page(lane.points[0].x, lane.points[0].y)
    # Tall at the sides, and wide at the top or bottom, so as not to cover the plots.
    columns = min(kinds, MAX_KINDS if 0 < x < 1280 else max(2, -(-kinds // 3)))
    w, h = columns * CELL_WIDTH + 6, -(-kinds // columns) * CELL_HEIGHT + 10
    x = min(max(x - w / 2, AREA.x), AREA.right - w)
    top = AREA.y if x < 340 else 68
    return Box(x, min(max(y - h / 2, top), AREA.bottom - h), w, h)


def _apart(panels: dict[int, Box]) -> dict[int, Box]:
    """From the lowest up, lifts each panel clear of those below it."""
    placed: dict[int, Box] = {}
    for index, panel in sorted(panels.items(), key=lambda pair: -pair[1].bottom):
        below = (one.y for one in placed.values() if one.x < panel.right and panel.x < one.right)
        lift = max((panel.bottom + 2 - top for top in below), default=0)
        placed[index] = panel.shifted(0, -max(0, lift))
    return placed


def _draw_group(ui: Ui, box: Box, content: Content, item: ForecastGroup) -> None:
    monster = content.monster[item.monster]
    label, colour = RANK_LABELS.get(monster.rank, ("", theme.WHITE))
    if label:
        ui.panel(box.inset(1), colour, theme.mix(colour, theme.INK, 0.65))
    ui.picture(icon_of(monster), box.row(2, 40))
    if label:
        plate = box.inset(1, 0).row(box.h - 17, 16)
        ui.rect(plate, colour)
        ui.text(tr(label), plate, theme.LABEL.sized(14).coloured(theme.INK), "centre")
    if item.number > 1 or not label:
        line = box.row(22 if label else 38, 18)
        ui.text(str(item.number), line.inset(2, 0), theme.HUD, "right" if label else "centre")
    for index, threat in enumerate(list(threats_of(content, monster))[:2]):
        badge = Box(box.right - 18 - index * 30, box.y - 1, 18, 18)
        ui.rect(badge, theme.INK, 0.85)
        ui.picture(LOOKS[threat].icon, badge)


def _answers_tooltip(content: Content, choice: BuildChoice, threat: Threat) -> Tooltip:
    forms = [content.tower[plan.tower] for plan in choice.plans]
    names = " · ".join(form.name for form in forms if threat in good_against(content, form))
    text = (
        tr("Answered by: {towers}", towers=names) if names else tr("No tower of yours answers it.")
    )
    if threat == "bombarding":
        text = tr("No tower aims at it. Go out and break it yourself.")
    return Tooltip(tr(LOOKS[threat].name), text)
