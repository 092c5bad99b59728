"""The choices that are a yes or a no."""

import math
from typing import TYPE_CHECKING

from components.choices import Answer, OfferChoice, ReviveChoice
from game.ui.choices.asking import Asking
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.typeset import Words
from game.ui.kit.widgets import Ui
from game.ui.language import tr
from game.ui.play.holdings import build_strip
from game.ui.wording import amount, described, entry_of, icon_of

if TYPE_CHECKING:
    from game.ui.play.battle import Battle


class Question(Asking):
    def pose(self, ui: Ui, title: str, sprite: str, colour: theme.Colour, words: Words) -> None:
        ui.heading(title, colour=colour, y=96)
        ui.rays(Box.around(640, 280, 760, 760), colour, 0.55, ui.time * 0.15, free=True)
        ui.shape("glow", Box.around(640, 280, 420, 420), colour, 0.6, light=True)
        ui.picture(sprite, Box.around(640, 280 + round(math.sin(ui.time * 2) * 4), 190, 190))
        box = Box.around(640, 460, 720, 96)
        ui.panel(box, theme.SLATE, theme.NIGHT)
        ui.text(words, box.inset(20, 8), theme.BODY.sized(21), "centre", wrap=True)

    def answers(self, ui: Ui, yes: str, no: str, price: str = "") -> None:
        accept, leave = Box(0, 556, 1280, 50).spread(2, 348, 24)
        ui.button(accept, yes, self.offer(Answer("accept")), note=price, main=True)
        ui.button(leave, no, self.offer(Answer("leave")), "back")
        build_strip(ui, self.content, self.view)


class Offer(Question):
    def draw(self, ui: Ui) -> None:
        assert isinstance(self.run.choice, OfferChoice)
        landmark = self.content.landmark[self.run.choice.landmark]
        colour = self.app.art.colour(landmark.colour)
        self.pose(ui, landmark.name, icon_of(landmark), colour, described(self.content, landmark))
        self.answers(ui, tr("Accept"), tr("Leave it alone"))


class PushOn(Question):
    def draw(self, ui: Ui) -> None:
        words = tr("The night is won. Bank your victory, or see how long the lantern can last.")
        self.pose(ui, tr("Dawn breaks"), theme.LANTERN, theme.GOLD, words)
        self.answers(ui, tr("Push on"), tr("Bank the win"))


class Revive(Question):
    def __init__(self, battle: "Battle") -> None:
        super().__init__(battle)
        assert isinstance(self.run.choice, ReviveChoice)
        self._choice, self.left = self.run.choice, self.run.choice.seconds

    def update(self, seconds: float) -> None:
        if math.ceil(self.left - seconds) < math.ceil(self.left):
            self.app.sound.cue("countdown")
        self.left -= seconds
        if self.left <= 0:
            self.give(Answer("leave"))

    def interrupt(self) -> None:
        self.battle.pause()

    def draw(self, ui: Ui) -> None:
        content, blows = self.content, self.view.tally.last_blows
        words = tr("Rise again at full health, and drive back the monsters nearby.")
        if blows:
            words = (
                tr("Slain by {name}.", name=entry_of(content, blows[-1].source).name) + f"\n{words}"
            )
        self.pose(
            ui,
            tr("You have fallen"),
            content.hero[self.view.hero.id].sprite or "",
            theme.DANGER,
            words,
        )
        bar = Box.around(640, 532, 720, 16)
        ui.bar(bar, self.left / max(self._choice.seconds, 1e-6), theme.ORANGE)
        ui.text(str(math.ceil(self.left)), bar.inset(0, -8), theme.FIGURE, "centre")
        price = tr("{gold} gold", gold=amount(self._choice.price))
        self.answers(ui, tr("Revive"), tr("Give up"), price)
