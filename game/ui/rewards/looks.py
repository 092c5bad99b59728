"""The pictures of rewards, and what the player wears."""

from data.schema.progress.goals import Reward
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.words.wording import amount, coin_of

GEM, GEM_CHEST, SPOT = "reward_gem", "reward_chest", "reward_spot"
MEDAL, RIBBON, FRAME = "reward_medal", "reward_ribbon", "reward_frame"
PLAIN_FRAME = theme.Ramp(theme.WOOD, theme.BRONZE, theme.TAN)


def hero_sprite(app: App, hero: str, skin: str | None = None) -> str:
    """The id of the hero's sprite in the skin with this key, or else in the one worn."""
    if hero not in app.content.hero:
        return ""
    collection, own = app.profile.collection, app.content.hero[hero].sprite or ""
    skin = skin or collection.worn(f"hero.{hero}")
    sprite = collection.sprite(hero, skin) if skin else None
    return app.art.adopt(f"{own} in {skin}", sprite) if sprite else own


def framed(ui: Ui, app: App, box: Box) -> None:
    """Draws the worn frame along the inside of a box."""
    key = app.profile.collection.worn("frame")
    ramp = theme.Ramp(*map(app.art.colour, app.content.entry(key).colours)) if key else PLAIN_FRAME
    ui.framed(box, ramp)


def payment(ui: Ui, app: App, line: Box, reward: Reward) -> Box:
    """Draws a reward's gems and gold at the right of a line. Gives the room that is left."""
    sums = (reward.gems, GEM, theme.PINK), (reward.gold, coin_of(app.content), theme.GOLD)
    for value, icon, colour in sums:
        if value:
            ui.picture(icon, line.column(-26))
            room = line.column(0, line.w - 28)
            taken = ui.text(f"+{amount(value)}", room, theme.HUD.inked(colour), "right")
            line = line.column(0, line.w - round(taken) - 36)
    return line
