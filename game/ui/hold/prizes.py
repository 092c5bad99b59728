"""Gold, gems, rewards and what is worn, as the screens between runs show them."""

from data.schema.progress.goals import Reward
from game.profile import Progress
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.rewards.looks import GEM, MEDAL, PLAIN_FRAME, hero_sprite
from game.ui.words.language import phrase, tr
from game.ui.words.wording import amount, coin_of, entry_of, icon_of, kind_of

_KINDS = {
    "hero": phrase("Hero"),
    "difficulty": phrase("Difficulty"),
    "monster": phrase("Monster"),
    "set": phrase("Set"),
    "buff": phrase("Ware"),
    "landmark": phrase("Find"),
    "map": phrase("Map"),
    "tower": phrase("Tower"),
    "gear": phrase("Named gear"),
    "affix": phrase("Affix"),
    "skin": phrase("Skin"),
    "title": phrase("Player title"),
    "frame": phrase("Frame"),
}


def kind_word(app: App, key: str) -> str:
    known = _KINDS.get(key.partition(".")[0])
    return tr(known) if known else kind_of(entry_of(app.content, key))


def frame_ramp(app: App, key: str | None) -> theme.Ramp:
    return theme.Ramp(*map(app.art.colour, app.content.entry(key).colours)) if key else PLAIN_FRAME


def likeness(ui: Ui, app: App, key: str, box: Box, tint: theme.Colour = theme.WHITE) -> None:
    """A picture of any entry. Titles and frames have no sprite, so theirs is drawn."""
    (kind, _, name), entry = key.partition("."), app.content.entry(key)
    side = min(box.w, box.h)
    if kind == "frame":
        ui.framed(Box.around(box.cx, box.cy, side * 0.76, side * 0.76), frame_ramp(app, key))
    elif kind == "title":
        colour, ribbon = app.art.colour(entry.colour), Box.around(box.cx, box.cy, side, side * 0.44)
        ui.panel(ribbon.inset(2, 0), colour, theme.mix(colour, theme.INK, 0.7))
        ui.gem(box.cx, box.cy, side * 0.5, colour, theme.WHITE)
    elif kind == "skin":
        ui.picture(hero_sprite(app, entry.heroes[0], key), box, tint)
    else:
        ui.picture(hero_sprite(app, name) if kind == "hero" else icon_of(entry) or MEDAL, box, tint)


def money(ui: Ui, app: App, right: float, y: float, gold: int | None, gems: int | None) -> float:
    """Sums that end at `right`. Gives the width that they took."""
    x = right
    for count, icon, colour in ((gems, GEM, theme.PINK), (gold, coin_of(app.content), theme.GOLD)):
        if count is None:
            continue
        x -= ui.text(amount(count), Box(x - 90, y - 12, 90, 24), theme.HUD.inked(colour), "right")
        ui.picture(icon, Box.around(x - 15, y, 24, 24))
        x -= 38
    return right - x


def wallet(ui: Ui, app: App, box: Box) -> None:
    ui.panel(box, theme.SLATE, theme.INK, 0.9)
    money(ui, app, box.cx - 4, box.cy, app.profile.gold, None)
    money(ui, app, box.right - 18, box.cy, None, app.profile.gems)


def prizes(ui: Ui, app: App, reward: Reward, right: float, y: float) -> float:
    """A reward in one line that ends at `right`. Gives the width that it took."""
    x = right - money(ui, app, right, y, reward.gold or None, reward.gems or None)
    for key in reward.unlocks[:3]:
        likeness(ui, app, key, Box(x - 32, y - 16, 32, 32))
        x -= 38
    return right - x


def prize_words(app: App, reward: Reward) -> str:
    """One line for each part."""
    lines = [f"{kind_word(app, key)}  ·  {app.content.entry(key).name}" for key in reward.unlocks]
    lines += [tr("{gold} gold", gold=amount(reward.gold))] if reward.gold else []
    lines += [tr("{gems} gems", gems=amount(reward.gems))] if reward.gems else []
    return "\n".join(lines)


def meter(ui: Ui, box: Box, progress: Progress) -> None:
    count = f"{amount(progress.have)} / {amount(progress.need)}"
    taken = max(round(ui.text(count, box, theme.HUD, "right")), 64)
    bar = Box(box.x, box.cy - 7, box.w - taken - 10, 14)
    ui.bar(bar, progress.share, theme.GREEN if progress.share >= 1 else theme.ORANGE)


def padlock(ui: Ui, x: float, y: float) -> None:
    ui.panel(Box.around(x, y - 6, 12, 16), theme.SILVER, None)
    ui.panel(Box.around(x, y + 4, 18, 14), theme.ORANGE, theme.GOLD)
    ui.rect(Box.around(x, y + 4, 2, 6), theme.INK)


def bust(ui: Ui, app: App, box: Box, picture: str, frame: str | None) -> None:
    """A hero in a frame."""
    ramp = frame_ramp(app, frame)
    ui.rect(box.inset(2), theme.mix(ramp.dark, theme.INK, 0.6))
    ui.shape("glow", box, ramp.main, 0.6, light=True)
    ui.rays(box.inset(4), ramp.main, 0.3, ui.time * 0.1)
    ui.picture(picture, box.inset(box.h * 0.1), frame=int(ui.time * 3) % 2)
    ui.framed(box, ramp)


def worn_title(ui: Ui, app: App, box: Box, key: str | None, size: int = 20) -> None:
    entry = app.content.entry(key) if key else None
    style = theme.HEADING.sized(size).inked(app.art.colour(entry.colour) if entry else theme.MIST)
    ui.text(entry.name if entry else tr("No title yet"), box, style, "centre")
