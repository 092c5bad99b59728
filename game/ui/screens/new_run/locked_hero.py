"""The panel for a locked hero: a demo, and ways to try, borrow or buy them."""

from functools import partial

from game.profile import UnlockOptions
from game.ui.common.rewards.ads import show_ad
from game.ui.common.rewards.purchases import confirm_purchase, price_text, unlock_instructions
from game.ui.common.rewards.widgets import draw_progress_bar
from game.ui.common.starting_runs import start_trial
from game.ui.context import AppContext
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui
from game.ui.routes.dialogs import ShareCardRoute
from game.ui.screens.new_run.hero_demo import HeroDemo


class LockedHeroPanel:
    def __init__(self, app: AppContext, hero: str, lock: UnlockOptions) -> None:
        self._app, self.hero, self._lock, self._key = app, hero, lock, f"hero.{hero}"
        self.demo = HeroDemo(app, hero)
        saving = (unlock for unlock in app.profile.goals.unlocks() if unlock.key == self._key)
        self._progress = lock.progress or next(saving, None)
        self._ad_offered = False

    def update(self, seconds: float) -> None:
        self.demo.update(seconds)
        if not self._ad_offered and self._app.profile.ads.available():
            self._ad_offered = True
            self._app.profile.ads.offered("hero")

    def buy(self) -> None:
        app = self._app

        def show_share_card() -> None:
            app.router.push(ShareCardRoute(app.profile.sharing.highlight(self._key), unasked=True))

        confirm_purchase(app, self._key, show_share_card)

    def draw(self, ui: Ui, box: Box, main: Box) -> None:
        """`main` is the place of the screen's main button."""
        app, lock, ads = self._app, self._lock, self._app.profile.ads
        ui.panel(box, theme.SLATE, theme.NIGHT, 0.96)
        inset, area = box.inset(6).row(0, 284), box.inset(18, 0)
        self.demo.draw(ui, inset)
        ui.panel(inset.inset(-2), theme.BRONZE, None)
        ui.tag(inset.x + 8, inset.y + 20, tr("Live: a bot plays"), theme.GOLD, 0)
        instructions = "\n".join(unlock_instructions(app.content, self._key, lock))
        ui.text(
            instructions,
            area.row(296, 88),
            theme.BODY.sized(18).coloured(theme.CREAM),
            "centre",
            wrap=True,
        )
        if self._progress:
            draw_progress_bar(ui, area.row(388, 22), self._progress)
        row = area.row(420, 42)
        ui.button(
            row.column(0, 150) if ads.enabled else row,
            tr("Try"),
            partial(start_trial, app, self.hero),
        )
        if ads.enabled:
            borrow = self._borrow if ads.available() else None
            ui.button(row.column(158), tr("Borrow"), borrow, note=tr("Watch a spot"))
        price = price_text(app, lock)
        buy = self.buy if app.profile.collection.can_afford(lock) else None
        ui.button(main, tr("Buy") if price else tr("Locked"), buy, note=price, main=True)

    def _borrow(self) -> None:
        show_ad(self._app, "hero", hero=self.hero)
