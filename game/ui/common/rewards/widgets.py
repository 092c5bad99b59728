"""Small widgets for rewards, locks and cosmetics."""

from data.schema.progress.goals import Reward
from game.profile import GoalProgress
from game.ui.common.rewards.cosmetics import frame_colours, hero_sprite
from game.ui.common.rewards.currency import draw_amounts
from game.ui.context import AppContext
from game.ui.i18n.formatting import format_progress
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui


def draw_entry_picture(
    ui: Ui, app: AppContext, key: str, box: Box, tint: theme.Colour = theme.WHITE
) -> None:
    """Draws any entry. Titles and frames have no sprite, so they are drawn from shapes."""
    (kind, _, name), entry = key.partition("."), app.content.entry(key)
    side = min(box.w, box.h)
    if kind == "frame":
        ui.ornate_frame(
            Box.around(box.cx, box.cy, side * 0.76, side * 0.76), frame_colours(app, key)
        )
    elif kind == "title":
        colour, ribbon = app.art.colour(entry.colour), Box.around(box.cx, box.cy, side, side * 0.44)
        ui.panel(ribbon.inset(2, 0), colour, theme.mix(colour, theme.INK, 0.7))
        ui.gem(box.cx, box.cy, side * 0.5, colour, theme.WHITE)
    elif kind == "skin":
        ui.picture(hero_sprite(app, entry.heroes[0], key), box, tint)
    else:
        ui.picture(
            hero_sprite(app, name) if kind == "hero" else icon_of(entry) or icons.MEDAL, box, tint
        )


def draw_reward(ui: Ui, app: AppContext, reward: Reward, right: float, y: float) -> float:
    """Draws a reward on one line that ends at `right`. Returns the width used."""
    x = right - draw_amounts(ui, app, right, y, reward.gold or None, reward.gems or None)
    for key in reward.unlocks[:3]:
        draw_entry_picture(ui, app, key, Box(x - 32, y - 16, 32, 32))
        x -= 38
    return right - x


def draw_progress_bar(ui: Ui, box: Box, progress: GoalProgress) -> None:
    count = format_progress(progress.have, progress.need)
    used_width = max(round(ui.text(count, box, theme.HUD, "right")), 64)
    bar = Box(box.x, box.cy - 7, box.w - used_width - 10, 14)
    ui.bar(bar, progress.share, theme.GREEN if progress.share >= 1 else theme.ORANGE)


def draw_padlock(ui: Ui, x: float, y: float) -> None:
    ui.panel(Box.around(x, y - 6, 12, 16), theme.SILVER, None)
    ui.panel(Box.around(x, y + 4, 18, 14), theme.ORANGE, theme.GOLD)
    ui.rect(Box.around(x, y + 4, 2, 6), theme.INK)


def draw_framed_portrait(
    ui: Ui, app: AppContext, box: Box, picture: str, frame: str | None
) -> None:
    colours = frame_colours(app, frame)
    ui.rect(box.inset(2), theme.mix(colours.dark, theme.INK, 0.6))
    ui.shape("glow", box, colours.main, 0.6, light=True)
    ui.rays(box.inset(4), colours.main, 0.3, ui.time * 0.1)
    ui.picture(picture, box.inset(box.h * 0.1), frame=int(ui.time * 3) % 2)
    ui.ornate_frame(box, colours)


def draw_worn_title(ui: Ui, app: AppContext, box: Box, key: str | None, size: int = 20) -> None:
    entry = app.content.entry(key) if key else None
    style = theme.HEADING.sized(size).coloured(
        app.art.colour(entry.colour) if entry else theme.MIST
    )
    ui.text(entry.name if entry else tr("No title worn"), box, style, "centre")
