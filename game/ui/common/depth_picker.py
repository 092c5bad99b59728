"""Choosing a Siege's depth or the weekly Siege, and saying what a depth does."""

from functools import partial

from data.content import Content
from game.ui.common.run_options import weekly_mode
from game.ui.common.run_options_panel import RunOptionsPanel
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_factor
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.text_layout import RichText, TextSpan
from game.ui.kit.widgets import Ui
from game.ui.routes.new_run import WeeklySiegeRoute
from systems.siege import depths


def depth_name(depth: int) -> str:
    return tr("Depth {depth}", depth=depth)


def strength_text(content: Content, depth: int) -> str:
    return f"{tr('Monster strength')} {format_factor(depths.strength(content, depth))}"


def depth_text(content: Content, depth: int, difficulty: str) -> RichText:
    """All that a depth changes: its strength, its loot and each of its rules."""
    loot = tr("Drops item level {level}", level=depths.item_level(content, depth, difficulty))
    text: list[TextSpan] = [
        (strength_text(content, depth), theme.ORANGE),
        (f"\n{loot}", theme.SKY),
    ]
    rules = depths.rules_at(content, depth)
    for name, level in rules.items():
        rule = content.depth_rule[name]
        text += [(f"\n{rule.name}  ", theme.PINK), *description_text(content, rule, level)]
    deeper = [rule for name, rule in content.depth_rule.items() if name not in rules]
    if rule_due := min(deeper, key=lambda rule: rule.depth, default=None):
        coming = tr("At depth {depth}: {name}", depth=rule_due.depth, name=rule_due.name)
        text.append((f"\n{coming}", theme.MIST))
    return tuple(text)


def draw_depth_picker(
    ui: Ui, app: AppContext, box: Box, options: RunOptionsPanel, map_id: str
) -> None:
    """Draws one row, whose tooltip says what the depth does."""
    deepest, depth = app.profile.depths.deepest_open(map_id), options.depth_on(map_id)

    def turn(step: int) -> None:
        options.chosen["depth"] = (depth + step) % (deepest + 1)

    value = tr("Locked")
    words: RichText = tr("Clear this map to open its depths.")
    if deepest:
        value = f"{depth} / {deepest}"
        words = depth_text(app.content, depth, options.chosen["difficulty"])
    ui.stepper(box, tr("Depth"), value, turn, words, split=0.36, name="depth")


def draw_weekly_button(ui: Ui, app: AppContext, box: Box) -> None:
    if mode := weekly_mode(app.content):
        open_briefing = partial(app.router.push, WeeklySiegeRoute())
        ui.button(box, app.content.mode[mode].name, open_briefing, name="weekly")
