"""A landmark's offer to one seat."""

from components.choices import Answer, OfferChoice
from data.schema.loot import LandmarkDef
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.party.panel import ChoicePanel


class OfferPanel(ChoicePanel):
    @property
    def title(self) -> str:
        return self._landmark.name

    @property
    def _landmark(self) -> LandmarkDef:
        assert isinstance(self.run.choice, OfferChoice)
        return self.app.content.landmark[self.run.choice.landmark]

    def draw(self, ui: Ui, area: Box) -> None:
        landmark, art = self._landmark, Box.around(area.cx, area.y + 130, 150, 150)
        ui.shape("glow", art.inset(-70), self.app.art.colour(landmark.colour), 0.7, light=True)
        ui.picture(icon_of(landmark), art)
        words = description_text(self.app.content, landmark)
        ui.text(words, area.inset(8, 0).row(240, 170), theme.BODY.sized(20), "centre", wrap=True)
        accept, leave = area.row(area.h - 96, 44), area.row(area.h - 44, 44)
        ui.button(accept, tr("Accept"), self.offer(Answer("accept")), main=True)
        ui.button(leave, tr("Leave it alone"), self.offer(Answer("leave")), "back")
