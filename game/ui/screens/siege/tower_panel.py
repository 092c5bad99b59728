"""Draws a tower's description and numbers, with this run's cards and gear counted in."""

from components.units import METRE
from data.content import Content
from game.ui.i18n.formatting import format_amount, format_seconds
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from systems.siege.tower_numbers import TowerNumbers

MAX_ROWS = 4


def tower_sprite(content: Content, name: str, level: int, branch: str | None = None) -> str:
    if branch:
        return icon_of(content.branch[branch])
    sprites = content.tower[name].sprites
    return sprites[min(level, len(sprites)) - 1] if sprites else icon_of(content.tower[name])


def draw_tower_panel(
    ui: Ui, area: Box, sprite: str, title: str, note: str, description: RichText
) -> None:
    portrait = area.column(0, 84)
    ui.panel(portrait, theme.SLATE, theme.NIGHT)
    ui.shape("glow", portrait, theme.ORANGE, 0.4, light=True)
    ui.picture(sprite, portrait.inset(6))
    text_box = area.column(98, 440)
    used_width = ui.text(
        title, text_box.row(0, 28).column(0, 250), theme.HEADING.coloured(theme.GOLD)
    )
    ui.text(note, text_box.row(4, 24).column(used_width + 12), theme.LABEL.coloured(theme.CREAM))
    ui.text(description, text_box.row(30, area.h - 30), theme.BODY.sized(17), wrap=True)


def draw_tower_numbers(
    ui: Ui, area: Box, now: TowerNumbers, upgraded: TowerNumbers | None = None
) -> None:
    """With `upgraded`, each number that would change is followed by its new value."""
    old, new = _rows(now), _rows(upgraded or now)
    # A branch is another kind of tower, so not all of its numbers are gains.
    colour = theme.LIME if upgraded and upgraded.form is now.form else theme.ICE
    for index, (label, after) in enumerate(list(new.items())[:MAX_ROWS]):
        line, before = area.row(index * 24, 24), old.get(label, "-")
        if index % 2 == 0:
            ui.rect(line, theme.PANEL)
        ui.text(label, line.column(8, 104), theme.SMALL.sized(15))
        value = theme.LABEL.sized(16).coloured(theme.WHITE)
        ui.text(before, line.column(112, 60), value, "right")
        if after != before:
            ui.shape("arrow", Box(line.x + 182, line.cy - 5, 7, 10), colour)
            ui.text(after, line.column(198), value.coloured(colour))


def _rows(numbers: TowerNumbers) -> dict[str, str]:
    """What matters most to this tower's job comes first."""
    rows = {}
    if numbers.income:
        rows[tr("Income")] = format_amount(round(numbers.income))
    if numbers.aura.damage:
        rows[tr("Damage aura")] = f"+{numbers.aura.damage:.0%}"
    if numbers.aura.speed:
        rows[tr("Speed aura")] = f"+{numbers.aura.speed:.0%}"
    if numbers.aura.guard:
        rows[tr("Harm taken")] = f"-{numbers.aura.guard:.0%}"
    if numbers.soldiers:
        rows[tr("Soldiers")] = str(numbers.soldiers)
        rows[tr("Their health")] = format_amount(round(numbers.soldier_health))
    if numbers.damage:
        rows[tr("Damage")] = format_amount(numbers.damage)
    if numbers.damage and not (numbers.soldiers or numbers.income):
        rows[tr("Fires every")] = format_seconds(numbers.seconds)
    rows[tr("Range")] = tr("{metres} m", metres=f"{round(numbers.reach / METRE, 1):g}")
    return rows | {tr("Health"): format_amount(numbers.health)}
