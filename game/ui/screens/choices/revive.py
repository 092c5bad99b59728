"""The offer of a revive, with its countdown."""

import math
from functools import partial
from typing import NamedTuple

from components.choices import Answer, ReviveChoice
from game.ui.common.card_icons import draw_build_strip
from game.ui.common.rewards.ads import show_ad
from game.ui.context import AppContext
from game.ui.i18n.content_text import entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.icons import coin_sprite
from game.ui.kit.widgets import Ui
from game.ui.routes.run import ChoiceHost
from game.ui.screens.choices.yes_no import YesNoScreen


class ReviveOption(NamedTuple):
    """A way to pay for a revive."""

    icon: str
    price: str
    detail: str
    press: Callback | None


class ReviveScreen(YesNoScreen):
    def __init__(self, app: AppContext, battle: ChoiceHost) -> None:
        super().__init__(app, battle)
        assert isinstance(self.run.choice, ReviveChoice)
        self._choice, self.left = self.run.choice, self.run.choice.seconds
        self._gems = battle.session.gems
        self._ad_available = self.run.can(Answer("spot")) and self.app.profile.ads.available()
        self.focus.name = next(
            (name for name, option in self._options().items() if option.press), None
        )
        if self._ad_available:
            self.app.profile.ads.offered("death")

    def update(self, seconds: float) -> None:
        if math.ceil(self.left - seconds) < math.ceil(self.left):
            self.app.audio.play_cue("countdown")
        self.left -= seconds
        if self.left <= 0:
            self.give(Answer("leave"))

    def interrupt(self) -> None:
        self.battle.pause()

    def draw(self, ui: Ui) -> None:
        content, hits = self.content, self.view.damage.last_hits
        text = tr("Rise again, and drive back the monsters nearby.")
        if hits:
            text = (
                tr("Slain by {name}.", name=entry_of(content, hits[-1].source).name) + f"\n{text}"
            )
        hero = self.app.art.hero_sprite_id(self.view.hero.id)
        with ui.moved(0, -44):
            self.draw_question(ui, tr("You have fallen"), hero, theme.DANGER, text)
        self.draw_owner(ui)
        bar = Box.around(640, 484, 720, 16)
        ui.bar(bar, self.left / max(self._choice.seconds, 1e-6), theme.ORANGE)
        ui.text(str(math.ceil(self.left)), bar.inset(0, -8), theme.HUD_LARGE, "centre")
        options = self._options()
        boxes = Box(0, 510, 1280, 48).spread(len(options), 300, 16)
        for box, (name, option) in zip(boxes, options.items(), strict=True):
            ui.button(box, tr("Revive"), option.press, note=option.price, main=True, name=name)
            line = box.row(52, 26)
            ui.panel(line, theme.INK, theme.INK, 0.85)
            used_width = ui.text(
                option.detail, line.inset(18, 0).shifted(16, 0), theme.SMALL, "centre"
            )
            ui.picture(option.icon, Box.around(line.cx - used_width / 2 - 2, line.cy, 26, 26))
        leave, again = Box(0, 598, 1280, 40).spread(2, 240, 16)
        ui.button(leave, tr("Give up"), self._decline, "back")
        ui.button(again, tr("Play again"), self._play_again, "reroll")
        draw_build_strip(ui, self.app, self.view)

    def _options(self) -> dict[str, ReviveOption]:
        content, profile = self.content, self.app.profile
        price = tr("{gold} gold", gold=format_amount(self._choice.price))
        balance = tr(
            "Full health  ·  you have {count}", count=format_amount(int(self.view.progression.gold))
        )
        options = {
            "gold": ReviveOption(coin_sprite(content), price, balance, self.offer(Answer("accept")))
        }
        if self.run.can(Answer("gems")):
            price = tr("{gems} gems", gems=format_amount(content.progress.gems.revive))
            balance = tr("Full health  ·  you have {count}", count=format_amount(self._gems))
            enabled = self._gems >= content.progress.gems.revive
            options["gems"] = ReviveOption(
                icons.GEM, price, balance, self._pay_gems if enabled else None
            )
        if self._ad_available:
            share = f"{content.rules.loot.spot_health:.0%}"
            detail = tr(
                "{share} health  ·  {count} left", share=share, count=self._choice.spots_left
            )
            watch = partial(show_ad, self.app, "death", partial(self.give, Answer("spot")))
            enabled = profile.ads.available()
            options["spot"] = ReviveOption(
                icons.SPOT, tr("Watch a spot"), detail, watch if enabled else None
            )
        return options

    def _pay_gems(self) -> None:
        if self.battle.session.pay_for_revive():
            self.give(Answer("gems"))

    def _decline(self) -> None:
        if self._ad_available:
            self.app.profile.ads.refuse("death")
        self.give(Answer("leave"))

    def _play_again(self) -> None:
        self._decline()
        self.battle.pay_and_restart()
