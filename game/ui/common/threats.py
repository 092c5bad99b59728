"""The icons, names and numbers of monsters' threats, which players know as counters."""

from typing import NamedTuple

from components.units import METRE
from data.content import Content
from data.matchups import good_against, poor_against
from data.schema.creatures import MonsterDef
from data.schema.fields import DamageType, Rank, Threat
from data.schema.siege.towers import TowerForm
from data.threats import threats_of
from game.ui.i18n.content_text import description_text
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.focus import Tooltip
from game.ui.kit.widgets import Ui


class ThreatLook(NamedTuple):
    icon: str
    name: str
    text: str
    """It may hold the threat's size, as `{share}`, `{metres}` or `{seconds}`."""


LOOKS: dict[Threat, ThreatLook] = {
    "armour": ThreatLook(icons.ARMOUR, phrase("Armour"), phrase("stops {share}% of damage")),
    "ward": ThreatLook(
        icons.WARD,
        phrase("Ward"),
        phrase("stops statuses, and {share}% of all but physical damage"),
    ),
    "flight": ThreatLook(icons.FLIGHT, phrase("Flight"), phrase("flies straight over the lanes")),
    "speed": ThreatLook(icons.SPEED, phrase("Swiftness"), phrase("runs {metres} m a second")),
    "healing": ThreatLook(icons.HEALING, phrase("Healing"), phrase("heals {share}% a second")),
    "burrowing": ThreatLook(
        icons.BURROWING, phrase("Burrowing"), phrase("is underground {share}% of the time")
    ),
    "breaking": ThreatLook(
        icons.BREAKING, phrase("Tower-breaking"), phrase("leaves its lane to wreck towers")
    ),
    "bombarding": ThreatLook(
        icons.BOMBARDING,
        phrase("Bombardment"),
        phrase("shells the lantern after {seconds} s; no tower aims at it"),
    ),
}
RANK_LABELS: dict[Rank, tuple[str, theme.Colour]] = {
    "elite": (phrase("ELITE"), theme.PINK),
    "rare": (phrase("RARE"), theme.GOLD),
    "boss": (phrase("BOSS"), theme.DANGER),
    "elite_boss": (phrase("BOSS"), theme.DANGER),
}
_DAMAGE_NAMES: dict[DamageType, str] = {
    "physical": phrase("Physical damage"),
    "fire": phrase("Fire damage"),
    "cold": phrase("Cold damage"),
    "lightning": phrase("Lightning damage"),
    "holy": phrase("Holy damage"),
    "shadow": phrase("Shadow damage"),
}


def threat_lines(content: Content, monster: MonsterDef) -> list[tuple[str, str, str]]:
    """Returns an icon, a name and a number in words, for each threat and each resistance."""
    lines = [
        (LOOKS[threat].icon, tr(LOOKS[threat].name), _size_text(threat, size))
        for threat, size in threats_of(content, monster).items()
    ]
    return lines + [
        (icons.BLOCK if share > 0 else icons.BLADE, tr(_DAMAGE_NAMES[kind]), f"{-share:+.0%}")
        for kind, share in monster.resist.items()
    ]


def siege_tooltip(content: Content, monster: MonsterDef, health: float | None = None) -> Tooltip:
    """What a monster does in a Siege, with its threats in numbers."""
    told = monster.siege_description or monster.description
    words = description_text(content, monster.model_copy(update={"description": told}))
    lines = [(tr("Health"), format_amount(round(health)))] if health else []
    lines += [(name, text) for _, name, text in threat_lines(content, monster)]
    facts = [part for name, text in lines for part in ((f"\n{name}  ", theme.GOLD), (text, None))]
    return Tooltip(monster.name, (*words, *facts))


def draw_threat_list(ui: Ui, area: Box, content: Content, monster: MonsterDef) -> None:
    """As many rows as fit."""
    for index, (icon, name, text) in enumerate(threat_lines(content, monster)[: int(area.h // 44)]):
        row = area.row(index * 44, 44)
        ui.picture(icon, Box.around(row.x + 18, row.cy, 36, 36))
        words = ((f"{name}  ", theme.GOLD), (text, None))
        style, box = theme.SMALL.coloured(theme.SILVER), row.column(44)
        spare = max(0, box.h - ui.measure(words, style, box.w).height) // 2
        ui.text(words, box.row(spare, box.h - spare), style, wrap=True)


def draw_matchups(ui: Ui, line: Box, content: Content, form: TowerForm) -> None:
    """One line, of what the tower answers and what foils it."""
    x = 0.0
    for label, colour, threats in _matchups(content, form):
        if threats:
            x += ui.text(label, line.column(x), theme.LABEL.coloured(colour)) + 6
            for threat in threats:
                ui.picture(LOOKS[threat].icon, Box.around(line.x + x + 10, line.cy, 18, 18))
                x += 22
            x += 12


def draw_matchup_lists(ui: Ui, area: Box, content: Content, form: TowerForm) -> None:
    """As `draw_matchups`, in two columns with names."""
    for side, (label, colour, threats) in enumerate(_matchups(content, form)):
        column = area.column(side * area.w / 2, area.w / 2)
        ui.text(label if threats else "", column.row(0, 24), theme.LABEL.coloured(colour))
        for index, threat in enumerate(threats[: int(area.h // 26) - 1], 1):
            row = column.row(index * 26, 24)
            ui.picture(LOOKS[threat].icon, Box.around(row.x + 10, row.cy, 18, 18))
            ui.text(tr(LOOKS[threat].name), row.column(26), theme.SMALL.coloured(theme.SILVER))


def _size_text(threat: Threat, size: float) -> str:
    metres = f"{round(size / METRE, 1):g}"
    return tr(LOOKS[threat].text, share=round(size * 100), metres=metres, seconds=f"{size:g}")


def _matchups(content: Content, form: TowerForm) -> list[tuple[str, theme.Colour, list[Threat]]]:
    return [
        (tr("Good against"), theme.LIME, good_against(content, form)),
        (tr("Poor against"), theme.DANGER, poor_against(content, form)),
    ]
