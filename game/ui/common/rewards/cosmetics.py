"""What the player wears."""

from game.ui.context import AppContext
from game.ui.kit import theme

PLAIN_FRAME = theme.ColourRamp(theme.WOOD, theme.BRONZE, theme.TAN)


def hero_sprite(app: AppContext, hero: str, skin: str | None = None) -> str:
    """The id of the hero's sprite in the skin with this key, or else in the one worn."""
    if hero not in app.content.hero:
        return ""
    collection, own = app.profile.collection, app.content.hero[hero].sprite or ""
    skin = skin or collection.worn(f"hero.{hero}")
    sprite = collection.sprite(hero, skin) if skin else None
    return app.art.register(f"{own} in {skin}", sprite) if sprite else own


def frame_colours(app: AppContext, key: str | None) -> theme.ColourRamp:
    return (
        theme.ColourRamp(*map(app.art.colour, app.content.entry(key).colours))
        if key
        else PLAIN_FRAME
    )
