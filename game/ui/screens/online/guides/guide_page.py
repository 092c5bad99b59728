"""Draws what a guide says, and turns its build into a plan."""

from data.content import Content
from game.configs import top_levels
from game.online.api.guides import Guide
from game.profile.planner import MOST_PINNED
from game.profile.store.state import Plan
from game.ui.common.card_icons import draw_card_grid
from game.ui.common.result_text import time_and_kills
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.common.server.lists import NAME_STYLE
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_date
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

_PINNED_KINDS = ("skill", "perk", "relic", "enhancement")
"""In the order in which they are kept, when a build is larger than a plan."""


def draw_guide(ui: Ui, app: AppContext, area: Box, guide: Guide) -> None:
    content, result = app.content, guide.result
    ui.picture(hero_sprite(app, result.hero), Box(area.x, area.y, 60, 60))
    upper, lower = area.row(4, 28).column(72), area.row(34, 22).column(72)
    keys = [f"hero.{result.hero}", *([f"skill.{guide.weapon}"] if guide.weapon else [])]
    hero = "  ·  ".join(entry_of(content, key).name for key in keys)
    ui.text(hero, upper.column(0, 320), theme.HEADING.sized(20))
    reached = tr("Wave {wave}", wave=result.wave)
    reached += "" if result.cleared_ticks is None else f"  ·  {tr('Cleared')}"
    played = f"{reached}  ·  {time_and_kills(result.ticks, result.kills)}"
    ui.text(played, lower.column(0, 420), theme.SMALL.coloured(theme.GOLD))
    ui.text(guide.author.name, upper.column(-280), NAME_STYLE.sized(17), "right")
    ui.text(format_date(guide.published, year=True), lower.column(-180), theme.SMALL, "right")
    style = theme.BODY.sized(18)
    height = min(round(ui.measure(guide.advice, style, area.w - 28).height) + 26, 200)
    ui.panel(advice := area.row(70, height), theme.PANEL, theme.INK)
    ui.text(guide.advice, advice.inset(14, 10), style, wrap=True)
    cards = area.row(height + 82, area.h - height - 82)
    draw_card_grid(ui, content, cards, known_cards(content, guide))


def plan_of(content: Content, guide: Guide) -> Plan:
    cards = known_cards(content, guide)
    keys = [key for kind in _PINNED_KINDS for key in cards if key.startswith(f"{kind}.")]
    return Plan(name=guide.title, cards=keys[:MOST_PINNED])


def known_cards(content: Content, guide: Guide) -> dict[str, int]:
    """Those that this release has, each within its levels."""
    tops = top_levels(content)
    return {key: min(max(level, 1), tops[key]) for key, level in guide.build.items() if key in tops}
