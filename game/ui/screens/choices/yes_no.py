"""The choices that take a yes or a no, such as a landmark's offer."""

import math

from components.choices import Answer, OfferChoice
from game.ui.common.card_icons import draw_build_strip
from game.ui.common.choice_screen import ChoiceScreen
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui


class YesNoScreen(ChoiceScreen):
    def draw_question(
        self, ui: Ui, title: str, sprite: str, colour: theme.Colour, text: RichText
    ) -> None:
        ui.heading(title, colour=colour, y=96)
        ui.rays(Box.around(640, 280, 760, 760), colour, 0.55, ui.time * 0.15, fade_out=True)
        ui.shape("glow", Box.around(640, 280, 420, 420), colour, 0.6, light=True)
        ui.picture(sprite, Box.around(640, 280 + round(math.sin(ui.time * 2) * 4), 190, 190))
        box = Box.around(640, 460, 720, 96)
        ui.panel(box, theme.SLATE, theme.NIGHT)
        ui.text(text, box.inset(20, 8), theme.BODY.sized(21), "centre", wrap=True)

    def draw_answers(self, ui: Ui, yes: str, no: str) -> None:
        accept, leave = Box(0, 556, 1280, 50).spread(2, 348, 24)
        ui.button(accept, yes, self.offer(Answer("accept")), main=True)
        ui.button(leave, no, self.offer(Answer("leave")), "back")
        draw_build_strip(ui, self.app, self.view)


class OfferScreen(YesNoScreen):
    def draw(self, ui: Ui) -> None:
        assert isinstance(self.run.choice, OfferChoice)
        landmark = self.content.landmark[self.run.choice.landmark]
        colour = self.app.art.colour(landmark.colour)
        self.draw_question(
            ui, landmark.name, icon_of(landmark), colour, description_text(self.content, landmark)
        )
        self.draw_answers(ui, tr("Accept"), tr("Leave it alone"))
