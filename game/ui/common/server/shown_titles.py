"""The titles that the player shows on their page."""

from game.online import BackgroundRequest
from game.online.api.friend_pages import FriendPage, friend_page, show_titles
from game.ui.context import AppContext


def owned_titles(app: AppContext) -> list[str]:
    """The player's own, the one that they wear first."""
    collection = app.profile.collection
    owned = filter(collection.owns, collection.cosmetics("title"))
    return sorted(owned, key=lambda key: key != collection.worn("title"))


def renew_shown_titles(app: AppContext, player: str) -> BackgroundRequest[FriendPage]:
    """Sends the list again if it has changed, but only for a player who has chosen to show it."""
    online, titles = app.online, owned_titles(app)

    def renew() -> FriendPage:
        page = friend_page(online, player).wait()
        return page if page.shown_titles in (None, titles) else show_titles(online, titles).wait()

    return BackgroundRequest(renew)
