"""Saying who won a challenge, and offering a rematch."""

from game.online import protocol
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.routes.new_run import BriefingRoute
from game.ui.routes.online import RematchRoute


def outcome_text(lead: int) -> tuple[str, theme.Colour]:
    """`lead` is above 0 if the player won, and 0 for a draw."""
    if not lead:
        return tr("A draw"), theme.SILVER
    return (tr("You won"), theme.LIME) if lead > 0 else (tr("You lost"), theme.TAN)


def offer_rematch(app: AppContext, rival: protocol.PlayerInfo, hero: str) -> None:
    """Shows a ranked run on a new seed, with the same hero if the player owns them."""
    app.suspend_packs()
    collection = app.profile.collection
    if hero not in app.content.hero or not collection.owns(f"hero.{hero}"):
        hero = app.profile.runs.config(ranked=True).hero
    weapon = collection.weapon(hero, all_open=True)
    route = RematchRoute(lambda: app.profile.runs.config(True, hero=hero, weapon=weapon), rival)
    details = [tr("A new seed"), tr("Your run is sent to {name} as a challenge", name=rival.name)]
    app.router.push(
        BriefingRoute(
            route.make_config(), tr("Rematch"), details, start=lambda: app.router.replace(route)
        )
    )
