"""What stands behind the title's menu: heroes, monsters, the logo and the motto."""

from data.schema.fields import in_order
from game.profile.run_rules import is_playable
from game.ui.common.rewards.cosmetics import hero_sprite
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.logo import NAME_BOX, draw_logo, draw_sparks

HERO_POSITIONS = ((330, 400), (250, 340), (256, 470), (186, 410), (356, 500))
MONSTER_COUNT = 26
DIM_ALPHA = 0.2


def draw_scene(ui: Ui, app: AppContext) -> None:
    _draw_characters(ui, app)
    draw_sparks(ui, ui.time)
    ui.shape("glow", Box.around(640, 420, 900, 1100), theme.INK)
    draw_logo(ui, ui.time)
    ui.picture(icons.LANTERN, Box.around(640, 84, 110, 110))
    motto = theme.TextStyle("sans", 20, theme.CREAM, outline=True)
    ui.text(tr("One lantern. One hero. All of the night."), NAME_BOX.row(104, 28), motto, "centre")


def _draw_characters(ui: Ui, app: AppContext) -> None:
    """Draws the player's heroes on the left, and monsters on the right."""
    content = app.content
    heroes = (name for name in in_order(content.hero) if is_playable(app.profile, "hero", name))
    characters = [
        (y, x, hero_sprite(app, hero), 3, theme.WHITE)
        for (x, y), hero in zip(HERO_POSITIONS, heroes, strict=False)
    ]
    monsters = [m.sprite for m in content.monster.values() if m.spawn and m.rank == "normal"]
    for index in range(MONSTER_COUNT if monsters else 0):
        x, y = 920 + (index * 0.618 % 1) * 350, 300 + index * 13
        characters.append((y, round(x), monsters[index % len(monsters)] or "", 2, theme.MIST))
    if thief := content.progress.prologue.thief:
        characters.append((350, 1130, content.monster[thief].sprite or "", 3, theme.STEEL))
    for y, x, sprite, scale, tint in sorted(characters):
        _, height, width, _ = app.art.frames(sprite or None).shape
        ui.shape("glow", Box.around(x, y, width * scale * 1.6, 26), theme.INK)
        box = Box(x - width * scale / 2, y - height * scale, width * scale, height * scale)
        ui.picture(sprite, box, tint, frame=int(ui.time * 3 + x) % 2)
