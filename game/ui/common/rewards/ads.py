"""Showing a rewarded ad, which players know as a spot."""

from game.profile import Placement
from game.ui.context import AppContext
from game.ui.i18n.language import phrase
from game.ui.kit.focus import Callback
from game.ui.routes.dialogs import AdRoute

AD_REWARDS: dict[Placement, str] = {
    "rest": phrase("A gentler next wave"),
    "wave": phrase("Double the wave's gold and XP"),
    "death": phrase("Revive"),
    "chest": phrase("Open the chest now"),
    "hero": phrase("This hero for one run"),
}


def show_ad(
    app: AppContext,
    placement: Placement,
    on_watched: Callback | None = None,
    hero: str | None = None,
) -> None:
    """Shows an ad, if one is allowed now. `on_watched` is called only if it is not skipped."""
    if impression := app.profile.ads.show(placement):
        app.router.push(AdRoute(placement, impression, on_watched, hero))
    else:
        app.audio.play_cue("denied")
