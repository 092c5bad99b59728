"""A hero that the player does not own: the preview, and the ways to play them."""

from functools import partial

from game.profile import UnlockOptions
from game.ui.common.rewards.ads import watch_spot
from game.ui.common.rewards.purchases import offer_to_buy, price_of, ways_to
from game.ui.common.rewards.widgets import meter
from game.ui.common.starting_runs import start_trial
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes import ShareCardRoute
from game.ui.screens.new_run.hero_demo import HeroDemo


class LockedHeroPanel:
    def __init__(self, app: AppContext, hero: str, lock: UnlockOptions) -> None:
        self._app, self.hero, self._lock, self._key = app, hero, lock, f"hero.{hero}"
        self.preview = HeroDemo(app, hero)
        self._nearest = next((w for w in app.profile.goals.unlocks() if w.key == self._key), None)
        self._offered = False

    def update(self, seconds: float) -> None:
        self.preview.update(seconds)
        if not self._offered and self._app.profile.ads.available():
            self._offered = True
            self._app.profile.ads.offered("hero")

    def buy(self) -> None:
        app = self._app

        def celebrate() -> None:
            app.router.push(ShareCardRoute(app.profile.sharing.highlight(self._key)))

        offer_to_buy(app, self._key, celebrate)

    def draw(self, ui: Ui, box: Box, main: Box) -> None:
        """`main` is the place of the screen's main button."""
        app, lock, spots = self._app, self._lock, self._app.profile.ads
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        inset, room = box.inset(6).row(0, 280), box.inset(18, 0)
        self.preview.draw(ui, inset)
        ui.panel(inset.inset(-2), theme.BRONZE, None)
        ui.tag(inset.x + 8, inset.y + 20, tr("Live: a bot plays"), theme.GOLD, 0)
        ways = "\n".join(ways_to(app.content, self._key, lock))
        ui.text(ways, room.row(294, 48), theme.BODY.sized(18).coloured(theme.CREAM), "centre", True)
        if self._nearest:
            meter(ui, room.row(346, 22), self._nearest)
        places = room.row(380, 42).spread(1 + spots.enabled, room.w // 2 - 4, 8)
        ui.button(places[0], tr("Try"), partial(start_trial, app, self.hero))
        if spots.enabled:
            borrow = self._borrow if spots.available() else None
            ui.button(places[1], tr("Borrow"), borrow, note=tr("Watch a spot"))
        price = price_of(app, lock)
        buy = self.buy if app.profile.collection.can_afford(lock) else None
        ui.button(main, tr("Buy") if price else tr("Locked"), buy, note=price, main=True)

    def _borrow(self) -> None:
        watch_spot(self._app, "hero", hero=self.hero)
