"""The choices that are a yes or a no."""

import math
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from components.choices import Answer, OfferChoice, ReviveChoice
from game.ui.common.card_icons import build_strip
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.i18n.content_text import description_text, entry_of
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Callback
from game.ui.kit.icons import coin_sprite, icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.screens.dialogs.ad import watch_spot

if TYPE_CHECKING:
    from game.ui.screens.run.battle import BattleScreen


class YesNoScreen(ChoiceScreen):
    def pose(self, ui: Ui, title: str, sprite: str, colour: theme.Colour, words: RichText) -> None:
        ui.heading(title, colour=colour, y=96)
        ui.rays(Box.around(640, 280, 760, 760), colour, 0.55, ui.time * 0.15, fade_out=True)
        ui.shape("glow", Box.around(640, 280, 420, 420), colour, 0.6, light=True)
        ui.picture(sprite, Box.around(640, 280 + round(math.sin(ui.time * 2) * 4), 190, 190))
        box = Box.around(640, 460, 720, 96)
        ui.panel(box, theme.SLATE, theme.NIGHT)
        ui.text(words, box.inset(20, 8), theme.BODY.sized(21), "centre", wrap=True)

    def answers(self, ui: Ui, yes: str, no: str) -> None:
        accept, leave = Box(0, 556, 1280, 50).spread(2, 348, 24)
        ui.button(accept, yes, self.offer(Answer("accept")), main=True)
        ui.button(leave, no, self.offer(Answer("leave")), "back")
        build_strip(ui, self.app, self.view)


class OfferScreen(YesNoScreen):
    def draw(self, ui: Ui) -> None:
        assert isinstance(self.run.choice, OfferChoice)
        landmark = self.content.landmark[self.run.choice.landmark]
        colour = self.app.art.colour(landmark.colour)
        self.pose(
            ui, landmark.name, icon_of(landmark), colour, description_text(self.content, landmark)
        )
        self.answers(ui, tr("Accept"), tr("Leave it alone"))


class PushOnScreen(YesNoScreen):
    def draw(self, ui: Ui) -> None:
        words = tr("The night is won, whatever follows. Bank it now, or see how long you can last.")
        self.pose(ui, tr("Dawn breaks"), icons.LANTERN, theme.GOLD, words)
        self.answers(ui, tr("Push on"), tr("Bank the win"))


class ReviveOption(NamedTuple):
    """A way to pay for a revive."""

    icon: str
    price: str
    detail: str
    press: Callback | None


class ReviveScreen(YesNoScreen):
    def __init__(self, battle: "BattleScreen") -> None:
        super().__init__(battle)
        assert isinstance(self.run.choice, ReviveChoice)
        self._choice, self.left = self.run.choice, self.run.choice.seconds
        self._spot = self.run.can(Answer("spot")) and self.app.profile.ads.available()
        self.focus.name = next((name for name, way in self._ways().items() if way.press), None)
        self.hopeless = self.focus.name is None
        if self._spot:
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
        content, blows = self.content, self.view.run_stats.last_blows
        words = tr("Rise again, and drive back the monsters nearby.")
        if blows:
            words = (
                tr("Slain by {name}.", name=entry_of(content, blows[-1].source).name) + f"\n{words}"
            )
        hero = self.app.art.hero_sprite_id(self.view.hero.id)
        with ui.moved(0, -44):
            self.pose(ui, tr("You have fallen"), hero, theme.DANGER, words)
        bar = Box.around(640, 484, 720, 16)
        ui.bar(bar, self.left / max(self._choice.seconds, 1e-6), theme.ORANGE)
        ui.text(str(math.ceil(self.left)), bar.inset(0, -8), theme.HUD_LARGE, "centre")
        ways = self._ways()
        boxes = Box(0, 510, 1280, 48).spread(len(ways), 300, 16)
        for box, (name, way) in zip(boxes, ways.items(), strict=True):
            ui.button(box, tr("Revive"), way.press, note=way.price, main=True, name=name)
            line = box.row(52, 26)
            ui.panel(line, theme.INK, theme.INK, 0.85)
            taken = ui.text(way.detail, line.inset(18, 0).shifted(16, 0), theme.SMALL, "centre")
            ui.picture(way.icon, Box.around(line.cx - taken / 2 - 2, line.cy, 26, 26))
        leave, again = Box(0, 598, 1280, 40).spread(2, 240, 16)
        ui.button(leave, tr("Give up"), self._refuse, "back")
        ui.button(again, tr("Play again"), self._start_over, "reroll")
        build_strip(ui, self.app, self.view)

    def _ways(self) -> dict[str, ReviveOption]:
        content, profile = self.content, self.app.profile
        price = tr("{gold} gold", gold=format_amount(self._choice.price))
        purse = tr(
            "Full health  ·  you have {count}", count=format_amount(int(self.view.progression.gold))
        )
        ways = {
            "gold": ReviveOption(coin_sprite(content), price, purse, self.offer(Answer("accept")))
        }
        if self.run.can(Answer("gems")):
            price = tr("{gems} gems", gems=format_amount(content.progress.gems.revive))
            purse = tr("Full health  ·  you have {count}", count=format_amount(profile.gems))
            able = self.battle.tracking.can_revive_with_gems()
            ways["gems"] = ReviveOption(icons.GEM, price, purse, self._pay_gems if able else None)
        if self._spot:
            share = f"{content.rules.loot.spot_health:.0%}"
            detail = tr(
                "{share} health  ·  {count} left", share=share, count=self._choice.spots_left
            )
            watch = partial(watch_spot, self.app, "death", partial(self.give, Answer("spot")))
            able = profile.ads.available()
            ways["spot"] = ReviveOption(
                icons.SPOT, tr("Watch a spot"), detail, watch if able else None
            )
        return ways

    def _pay_gems(self) -> None:
        if self.battle.tracking.pay_for_revive():
            self.give(Answer("gems"))

    def _refuse(self) -> None:
        if self._spot:
            self.app.profile.ads.refuse("death")
        self.give(Answer("leave"))

    def _start_over(self) -> None:
        self._refuse()
        self.battle.start_over()
