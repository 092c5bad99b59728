"""What a server says about its packs, and the requests that read it."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from data.schema.manifest import PackId, PackVersion, Requirements
from game.online.background import BackgroundRequest
from game.online.client import ScoreClient, quoted
from game.online.protocol import Count, PlayerInfo, ProtocolModel, Time

PAGE_LENGTH = 50
MAX_LISTED = 1000
MAX_SEARCH_LENGTH = 100
MAX_VERSIONS = 100
PICTURE_SIDE = 256

Line = Annotated[str, Field(max_length=400, pattern=r"^\P{Cc}*$")]
"""An author's text, on one line."""


class PackFacts(ProtocolModel):
    """What the server's check finds in a pack."""

    id: PackId
    version: PackVersion
    name: Line
    description: Line = ""
    credits: Line = ""
    """The manifest's `authors`."""
    licence: Line = ""
    homepage: Line = ""
    requires: Requirements = ()
    adds: Annotated[dict[Line, Count], Field(max_length=100)] = {}
    """How many entries of each kind it defines."""
    changes: Count = 0
    """How many entries of other packs it changes."""
    has_picture: bool = False
    size: Count
    """Of its zip, in bytes."""
    sha256: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class PublishedPack(PackFacts):
    """One version of a pack."""

    author: PlayerInfo
    """The player who published it."""
    published: Time
    featured: bool = False


class FeaturedEvent(ProtocolModel):
    """An event in a published pack, which is on or begins soon."""

    id: Line
    """As in `content.event`, once the pack is loaded."""
    name: Line
    description: Line
    starts: Time
    ends: Time
    pack: PublishedPack


class PackList(ProtocolModel):
    packs: Annotated[list[PublishedPack], Field(max_length=PAGE_LENGTH)]
    """The newest version of each: the featured first, then the last published."""
    total: Count
    """How many match, on all pages."""
    pack_bytes: Count
    """The largest zip that the server takes."""


class Featured(ProtocolModel):
    packs: Annotated[list[PublishedPack], Field(max_length=PAGE_LENGTH)]
    events: Annotated[list[FeaturedEvent], Field(max_length=PAGE_LENGTH)]


class PackVersions(ProtocolModel):
    versions: Annotated[list[PublishedPack], Field(min_length=1, max_length=MAX_VERSIONS)]
    """The newest first."""


class PublishReport(ProtocolModel):
    pack: PublishedPack
    is_new: bool
    """False if this version was there already, with the same files."""
    warnings: Annotated[list[Line], Field(max_length=100)]


def from_every_page(words: str, get_page: Callable[[str], PackList]) -> list[PublishedPack]:
    found: dict[str, PublishedPack] = {}
    for offset in range(0, MAX_LISTED, PAGE_LENGTH):
        page = get_page(f"packs?q={quoted(words)}&offset={offset}")
        found |= {pack.id: pack for pack in page.packs}
        if offset + PAGE_LENGTH >= page.total:
            break
    return list(found.values())


def search(online: ScoreClient, words: str = "") -> BackgroundRequest[list[PublishedPack]]:
    """The packs that have all the words."""

    def page(route: str) -> PackList:
        return online.request(PackList, "GET", route).wait()

    return BackgroundRequest(lambda: from_every_page(words, page))


def featured(online: ScoreClient) -> BackgroundRequest[Featured]:
    return online.request(Featured, "GET", "featured")
