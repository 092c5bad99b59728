"""Who did what, in a party's results."""

import math
from collections.abc import Sequence

from game.result import HeroResult, Result
from game.ui.common.card_icons import draw_card_grid
from game.ui.common.relic_icons import with_relics
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.seat_widgets import draw_badge, draw_seat_frame, seat_columns
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui

LINE_HEIGHT, MOST_SOURCES = 25, 3


def draw_portraits(ui: Ui, app: AppContext, box: Box, result: Result) -> None:
    rows = math.ceil(len(result.party) / 2)
    for seat, hero in enumerate(result.party):
        row, side = divmod(seat, 2)
        cell = Box.around(box.cx + (side - 0.5) * 80, box.cy + (row - (rows - 1) / 2) * 96, 78, 78)
        ui.picture(hero_sprite(app, hero.hero), cell)
        draw_badge(ui, cell.x + 10, cell.y + 2, seat)


def draw_shares(ui: Ui, app: AppContext, area: Box, result: Result, names: Sequence[str]) -> None:
    """Draws a row for each hero, with their share of the damage."""
    dealt = [_total(hero.damage_dealt) for hero in result.party]
    for seat, hero in enumerate(result.party):
        row = area.row(seat * 48, 44)
        draw_badge(ui, row.x + 18, row.cy, seat)
        line, share = row.column(46), dealt[seat] / (math.fsum(dealt) or 1)
        name = names[seat] if names else entry_of(app.content, f"hero.{hero.hero}").name
        ui.text(name, line.row(0, 24).column(0, 130), theme.BODY.sized(17))
        deeds = tr(
            "{kills} kills, {raises} raised", kills=format_amount(hero.kills), raises=hero.raises
        )
        ui.text(deeds, line.row(0, 24).column(130), theme.SMALL.sized(15), "right")
        ui.bar(line.row(26, 14).column(0, line.w - 54), share, theme.SEATS[seat])
        ui.text(f"{share:.0%}", line.row(24, 18), theme.HUD, "right")


def draw_hero_columns(
    ui: Ui, app: AppContext, box: Box, result: Result, names: Sequence[str]
) -> None:
    """The best of each number is in gold."""
    numbers = [_numbers(hero) for hero in result.party]
    for seat, column in enumerate(seat_columns(box, len(result.party))):
        hero = result.party[seat]
        title = names[seat] if names else tr("Player {number}", number=seat + 1)
        name = entry_of(app.content, f"hero.{hero.hero}").name
        area = draw_seat_frame(ui, column, seat, name, title).inset(2, 0)
        for index, (label, value, is_merit) in enumerate(numbers[seat]):
            best = is_merit and value and value == max(other[index][1] for other in numbers)
            style = theme.HUD.coloured(theme.GOLD if best else theme.WHITE)
            _draw_line(ui, area.row(index * LINE_HEIGHT, LINE_HEIGHT), label, value, style)
        top = len(numbers[seat]) * LINE_HEIGHT + 8
        ui.rect(area.row(top - 4, 2), theme.SLATE)
        for index, (key, total) in enumerate(list(hero.damage_dealt.items())[:MOST_SOURCES]):
            line = area.row(top + 2 + index * 36, 34)
            ui.picture(icon_of(entry_of(app.content, key)), line.column(0, 34))
            ui.text(format_amount(total), line.row(2, 18).column(40), theme.HUD, "right")
            share = total / (_total(hero.damage_dealt) or 1)
            ui.bar(line.row(22, 10).column(40), share, theme.ORANGE)
        top += MOST_SOURCES * 36 + 12
        held = with_relics(hero.build, hero.relics)
        draw_card_grid(ui, app.content, area.row(top, area.h - top), held, name=f"seat {seat}")


def _numbers(hero: HeroResult) -> list[tuple[str, float, bool]]:
    """Each one's label and value, and whether more of it is better."""
    return [
        (tr("Dealt"), _total(hero.damage_dealt), True),
        (tr("Kills"), hero.kills, True),
        (tr("Reactions"), hero.reactions, True),
        (tr("Raised"), hero.raises, True),
        (tr("Taken"), _total(hero.damage_taken), False),
        (tr("Fell"), hero.falls, False),
    ]


def _draw_line(ui: Ui, line: Box, label: str, value: float, style: theme.TextStyle) -> None:
    used = ui.text(format_amount(value), line, style, "right")
    ui.text(label, line.column(0, line.w - round(used) - 4), theme.SMALL)


def _total(by_source: dict[str, float]) -> float:
    return math.fsum(by_source.values())
