"""Draws a Siege's stars, and says what each one asks for."""

from collections.abc import Collection

from data.schema.siege.maps import ChallengeDef, MapDef, Tally
from game.profile.siege.stars import Star, offered_by
from game.ui.i18n.formatting import format_amount
from game.ui.i18n.language import phrase, tr
from game.ui.kit import icons, theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

LINE_HEIGHT = 28
_TALLIES: dict[Tally, str] = {
    "towers": phrase("Towers standing"),
    "kinds": phrase("Kinds of tower"),
    "spent": phrase("Scrap in towers"),
    "wrecks": phrase("Towers wrecked"),
    "broken": phrase("Things broken"),
    "open_waves": phrase("Waves with no gate shut"),
    "fires_out": phrase("Fires gone out"),
    "hero_hits": phrase("Hits on heroes"),
    "seconds": phrase("Seconds taken"),
}


def star_text(siege_map: MapDef, star: Star) -> str:
    if star == "challenge" and siege_map.challenge:
        return _challenge_text(siege_map, siege_map.challenge)
    return tr("Hold every wave") if star == "clear" else tr("End with a whole lantern")


def _challenge_text(siege_map: MapDef, challenge: ChallengeDef) -> str:
    what, least = _tally_name(siege_map, challenge), format_amount(challenge.least)
    if challenge.most is None:
        return tr("{what}: {count} or more", what=what, count=least)
    most = format_amount(challenge.most)
    if challenge.least:
        return f"{what}: {least}-{most}"
    if challenge.most:
        return tr("{what}: {count} at most", what=what, count=most)
    return tr("{what}: none", what=what)


def tally_text(siege_map: MapDef, challenge: ChallengeDef, amount: float) -> str:
    limit = challenge.least if challenge.most is None else challenge.most
    return f"{_tally_name(siege_map, challenge)}  {format_amount(amount)}/{format_amount(limit)}"


def _tally_name(siege_map: MapDef, challenge: ChallengeDef) -> str:
    return siege_map.tally_name or tr(_TALLIES[challenge.tally])


def draw_star(ui: Ui, box: Box, held: bool, alpha: float = 1) -> None:
    ui.picture(icons.STAR if held else icons.EMPTY_STAR, box, alpha=alpha)


def draw_star_list(ui: Ui, box: Box, siege_map: MapDef, held: Collection[Star]) -> None:
    """A line for each star that the map offers."""
    for index, star in enumerate(offered_by(siege_map)):
        line = box.row(index * LINE_HEIGHT, LINE_HEIGHT)
        draw_star(ui, Box.around(line.x + 12, line.cy, 18, 18), star in held)
        style = theme.BODY.sized(17).coloured(theme.GOLD if star in held else theme.SILVER)
        ui.text(star_text(siege_map, star), line.column(30), style)
