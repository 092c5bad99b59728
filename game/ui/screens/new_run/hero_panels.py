"""Draws a hero's portrait, stats and skills."""

from functools import partial

from data.content import Content
from data.schema.stats import Stat
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.context import AppContext
from game.ui.i18n.content_text import description_text, tooltip_for
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.focus import FocusTarget
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui

_STATS: tuple[tuple[Stat, str, theme.Colour], ...] = (
    ("max_health", "health", theme.BLOOD),
    ("attack", "attack", theme.ORANGE),
    ("defence", "defence", theme.BLUE),
    ("move_speed", "speed", theme.GREEN),
)


def draw_hero_portrait(ui: Ui, app: AppContext, name: str, box: Box) -> None:
    content, hero = app.content, app.content.hero[name]
    ui.panel(box, theme.BRONZE, theme.NIGHT)
    art = box.inset(4).row(0, 170)
    ui.rect(art, theme.mix(theme.WOOD, theme.INK, 0.6))
    ui.shape("glow", art, theme.ORANGE, 0.6, light=True)
    ui.rays(art, theme.ORANGE, 0.3, ui.time * 0.1)
    ui.picture(hero_sprite(app, name), art.inset(6), frame=int(ui.time * 3) % 2)
    area = box.inset(18, 0)
    ui.text(hero.name, area.row(178, 40), theme.NAME, "centre")
    text_box = area.row(218, box.h - 340)
    ui.text(description_text(content, hero), text_box, theme.BODY.sized(17), "centre", wrap=True)
    for index, (stat, field, colour) in enumerate(_STATS):
        line = area.row(box.h - 116 + index * 26, 22)
        best = max(getattr(other, field) for other in content.hero.values()) or 1
        ui.text(content.stat[stat].name, line.column(0, 100), theme.SMALL)
        ui.bar(line.inset(0, 4).column(104, line.w - 154), getattr(hero, field) / best, colour)
        ui.text(format_amount(getattr(hero, field)), line.column(-48), theme.HUD, "right")


def draw_hero_skills(ui: Ui, content: Content, name: str, box: Box) -> None:
    hero, area = content.hero[name], ui.section(box, tr("Skills"))
    opens = tr("Ultimate, from level {level}", level=content.rules.levels.ultimate_at)
    roles = [
        (next(iter(hero.attacks), None), tr("Attack")),
        *((s, "") for s in hero.skills[:4]),
        (hero.ultimate, opens),
    ]
    shown = [(skill, role) for skill, role in roles if skill]
    height = min(area.h // max(len(shown), 1), 100)
    for index, (skill_id, role) in enumerate(shown):
        skill, row = content.skill[skill_id], area.row(index * height, height - 4)
        icon = Box(row.x, row.y + 4, 58, 58) if height > 66 else Box(row.x, row.y + 4, 40, 40)
        ui.slot(icon, icon_of(skill), theme.GOLD if role == opens else theme.STEEL)
        text_box = row.column(70)
        used_width = ui.text(role, text_box.row(2, 24), theme.LABEL.sized(14), "right")
        ui.text(
            skill.name,
            text_box.row(2, 24).column(0, text_box.w - round(used_width) - 6),
            theme.HEADING.sized(20),
        )
        if height > 66:
            below = text_box.row(27, row.h - 26)
            ui.text(description_text(content, skill), below, theme.BODY.sized(17), wrap=True)
        else:
            tooltip = partial(tooltip_for, content, f"skill.{skill_id}")
            ui.focus.add(FocusTarget(f"skill {index}", row, tip=tooltip))
