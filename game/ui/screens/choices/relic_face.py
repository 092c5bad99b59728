"""Draws the relic that the merchant offers, with its gift and its drawback set apart."""

from data.content import Content
from data.schema.relics import RelicDef
from game.ui.i18n.content_text import description_text, drawback_text
from game.ui.i18n.language import tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import RichText
from game.ui.kit.widgets import Ui
from game.ui.screens.choices.card_frame import draw_card_frame, draw_rarity_label

ART_HEIGHT = 124
GIFT_HEIGHT, DRAWBACK_HEIGHT = 100, 80


def draw_relic_face(ui: Ui, content: Content, box: Box, relic: RelicDef, focused: bool) -> Box:
    """Returns the area below the name, whose last row is left for the price."""
    area = draw_card_frame(
        ui, box, theme.RELIC, "epic", icon_of(relic), relic.name, focused, art_height=ART_HEIGHT
    )
    draw_rarity_label(ui, box, tr("Relic"), theme.RELIC)
    gift, drawback = area.row(6, GIFT_HEIGHT), area.row(GIFT_HEIGHT + 10, DRAWBACK_HEIGHT)
    _draw_term(ui, gift, tr("GIFT"), description_text(content, relic), theme.RARITY["uncommon"])
    _draw_term(ui, drawback, tr("DRAWBACK"), drawback_text(content, relic), theme.CURSED)
    return area


def _draw_term(ui: Ui, box: Box, label: str, text: RichText, colours: theme.ColourRamp) -> None:
    ui.rect(box, theme.mix(colours.dark, theme.INK, 0.62))
    ui.rect(box.column(0, 4), colours.main)
    inner = box.column(14, box.w - 22)
    ui.text(label, inner.row(3, 20), theme.LABEL.sized(14).coloured(colours.light))
    ui.text(text, inner.row(23, box.h - 26), theme.BODY, wrap=True)
