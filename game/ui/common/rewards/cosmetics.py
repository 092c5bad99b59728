"""The sprites and colours of skins and frames."""

from game.ui.context import AppContext
from game.ui.kit import theme

PLAIN_FRAME = theme.ColourRamp(theme.WOOD, theme.BRONZE, theme.TAN)


def hero_sprite(app: AppContext, hero: str, skin: str | None = None) -> str:
    """Returns the id of the hero's sprite in this skin, or else in the skin being worn."""
    if hero not in app.content.hero:
        return ""
    collection, own = app.profile.collection, app.content.hero[hero].sprite or ""
    skin = skin or collection.worn(f"hero.{hero}")
    sprite = collection.sprite(hero, skin) if skin else None
    return app.art.register(f"{own} in {skin}", sprite) if sprite else own


def frame_colours(app: AppContext, key: str | None) -> theme.ColourRamp:
    if not key:
        return PLAIN_FRAME
    return theme.ColourRamp(*map(app.art.colour, app.content.entry(key).colours))
