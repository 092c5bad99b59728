"""A hero's rule, and a row for one of their skills. Several screens show both."""

from data.content import Content
from data.schema.creatures import HeroDef
from data.schema.fields import Circumstance
from data.schema.modes import ModeDef
from game.ui.i18n.content_text import description_text
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.icons import icon_of
from game.ui.kit.text_layout import TextSpan
from game.ui.kit.widgets import Ui

_NOTE_LABELS: dict[Circumstance, str] = {
    "siege": phrase("In a Siege: "),
    "anchored": phrase("Anchored: "),
    "party": phrase("In a party: "),
}
ICON = 40
DESCRIBED_HEIGHT = 70
"""The least height of a skill's row that has its description."""


def circumstances(mode: ModeDef, anchored: bool, party: bool = False) -> list[Circumstance]:
    """A Siege has no anchored stance."""
    holds = {"siege": mode.siege, "anchored": anchored and not mode.siege, "party": party}
    return [one for one in _NOTE_LABELS if holds[one]]


def notes_text(hero: HeroDef, applying: list[Circumstance]) -> tuple[TextSpan, ...]:
    """Returns a labelled line for each of the hero's notes that applies."""
    spans: list[TextSpan] = []
    for one in (one for one in applying if one in hero.notes):
        spans += [("\n", None), (tr(_NOTE_LABELS[one]), theme.MINT), (hero.notes[one], None)]
    return tuple(spans[1:])


def draw_skill_row(
    ui: Ui,
    content: Content,
    box: Box,
    name: str,
    role: str = "",
    edge: theme.Colour = theme.STEEL,
) -> None:
    """Draws a skill's icon, name and role, over its description if there is room."""
    skill, beside = content.skill[name], box.column(ICON + 10)
    ui.slot(Box(box.x, box.y + 2, ICON, ICON), icon_of(skill), edge)
    used = ui.text(role, beside.row(0, 22), theme.LABEL.sized(14), "right")
    ui.text(
        skill.name, beside.row(0, 22).column(0, beside.w - round(used) - 6), theme.HEADING.sized(19)
    )
    if box.h >= DESCRIBED_HEIGHT:
        words = description_text(content, skill)
        ui.text(words, beside.row(23, box.h - 23), theme.BODY.sized(17), wrap=True)
