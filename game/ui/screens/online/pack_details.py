"""Draws a server's pack: its picture, and what it says about itself."""

from zlib import crc32

from PIL import Image

from data.png_files import read_png
from data.schema.manifest import BASE, split_requirement
from game.online import BackgroundRequest, ScoreClient
from game.online.api.packs import PublishedPack
from game.online.packs import PackRepository
from game.ui.i18n.formatting import format_bytes, format_date
from game.ui.i18n.language import phrase, tr
from game.ui.kit import theme
from game.ui.kit.box import Box
from game.ui.kit.widgets import Ui

PICTURE_SIDE = 144
_TILE_COLOURS = (theme.ORANGE, theme.SKY, theme.LIME, theme.VIOLET, theme.PINK, theme.GOLD)
_COUNTED_KINDS = {
    "hero": phrase("Heroes {count}"),
    "stage": phrase("Stages {count}"),
    "map": phrase("Maps {count}"),
    "monster": phrase("Monsters {count}"),
    "skill": phrase("Skills {count}"),
    "perk": phrase("Perks {count}"),
    "relic": phrase("Relics {count}"),
    "tower": phrase("Towers {count}"),
    "mode": phrase("Modes {count}"),
    "event": phrase("Events {count}"),
    "skin": phrase("Skins {count}"),
    "translation": phrase("Languages {count}"),
}


class PackPictures:
    """Fetches each picture when it is first drawn."""

    def __init__(self, online: ScoreClient) -> None:
        self._server = PackRepository(online.account.address) if online.account else None
        self._requests: dict[str, BackgroundRequest[bytes]] = {}

    def draw(self, ui: Ui, box: Box, pack: PublishedPack) -> None:
        """A pack with no picture gets its initial on a colour of its own."""
        if pack.has_picture and (server := self._server) and pack.sha256 not in self._requests:
            self._requests[pack.sha256] = BackgroundRequest(lambda: server.picture(pack))
        if (request := self._requests.get(pack.sha256)) and (png := request.value):
            ui.panel(box, theme.SLATE, theme.INK)
            ui.photo(png, lambda: Image.fromarray(read_png(png)), box.inset(3))
            return
        colour = _TILE_COLOURS[crc32(pack.id.encode()) % len(_TILE_COLOURS)]
        ui.panel(box, theme.mix(colour, theme.INK, 0.5), theme.mix(colour, theme.INK, 0.8))
        style = theme.TextStyle("bold", 28 if box.h < PICTURE_SIDE else 72, colour)
        ui.text(pack.name[:1].upper()[:1], box, style, "centre")


def draw_pack_facts(ui: Ui, area: Box, pack: PublishedPack) -> None:
    needs = [name for name, _ in map(split_requirement, pack.requires) if name != BASE]
    adds = [
        tr(label, count=pack.adds[kind])
        for kind, label in _COUNTED_KINDS.items()
        if pack.adds.get(kind)
    ]
    version = (
        f"{pack.version}  ·  {format_date(pack.published, True)}  ·  {format_bytes(pack.size)}"
    )
    changes = tr("{count} of the game's entries", count=pack.changes)
    facts = (
        (tr("Adds"), "  ·  ".join(adds[:4])),
        (tr("Changes"), changes if pack.changes else ""),
        (tr("Also installs"), ", ".join(needs)),
        (tr("Version"), version),
        (tr("Published by"), pack.author.name),
        (tr("Made by"), pack.credits if pack.credits != pack.author.name else ""),
        (tr("Licence"), pack.licence),
        (tr("Home page"), pack.homepage),
    )
    for index, (label, text) in enumerate(fact for fact in facts if fact[1]):
        row = area.row(index * 26, 26)
        ui.text(label, row.column(0, 116), theme.SMALL)
        ui.text(text, row.column(122), theme.SMALL.coloured(theme.CREAM))
