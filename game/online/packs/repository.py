"""The requests that publish and download one server's packs. Each blocks."""

import hashlib
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from data.loading.files import MAX_PACK_BYTES
from data.png_files import png_size, read_png
from game.online.api.packs import (
    PICTURE_SIDE,
    PackList,
    PackVersions,
    PublishedPack,
    PublishReport,
    from_every_page,
)
from game.online.client import quoted
from game.online.errors import ApiError
from game.online.http import MAX_RESPONSE_BYTES, HttpClient
from game.online.protocol import Acknowledgement

TRANSFER_SECONDS = 900.0


@dataclass
class DownloadProgress:
    """Shared between a download and the thread that shows it."""

    pack: PublishedPack | None = None
    received: int = 0
    cancelled: bool = False

    def report(self, pack: PublishedPack, received: int) -> None:
        self.pack, self.received = pack, received
        self.stop_if_cancelled()

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise ApiError("download", "it was cancelled")


class PackRepository(NamedTuple):
    address: str
    token: str | None = None
    """Only publishing needs it."""
    progress: DownloadProgress | None = None

    def search(self, words: str) -> list[PublishedPack]:
        """The packs that have all the words."""
        return from_every_page(words, partial(HttpClient(self.address).request, PackList, "GET"))

    def versions(self, pack_id: str) -> list[PublishedPack]:
        """The newest first, or none if the server has no such pack."""
        try:
            found = HttpClient(self.address).request(
                PackVersions, "GET", f"packs/{quoted(pack_id)}"
            )
        except ApiError as error:
            if error.cause == "missing":
                return []
            raise
        return [pack for pack in found.versions if pack.id == pack_id]

    def download(self, pack: PublishedPack) -> bytes:
        """Its zip, checked against its hash."""
        on_received = partial(self.progress.report, pack) if self.progress else None
        http = HttpClient(self.address, None, TRANSFER_SECONDS, on_received)
        zipped = http.download(f"{_route(pack)}/zip", MAX_PACK_BYTES)
        if hashlib.sha256(zipped).hexdigest() != pack.sha256:
            reason = f"the download of {pack.id} {pack.version} does not match its hash"
            raise ApiError("download", reason)
        return zipped

    def picture(self, pack: PublishedPack) -> bytes:
        """A PNG that is known to be small and whole."""
        png = HttpClient(self.address).download(f"{_route(pack)}/picture", MAX_RESPONSE_BYTES)
        try:
            if max(png_size(png)) > PICTURE_SIDE:
                raise ValueError("it is too large")
            read_png(png)
        except ValueError as error:
            raise ApiError("download", f"the picture of {pack.id}: {error}") from None
        return png

    def publish(self, zipped: bytes) -> PublishReport:
        # A server that refuses a long upload breaks the connection before it can say why.
        limit = HttpClient(self.address).request(PackList, "GET", "packs").pack_bytes
        if len(zipped) > limit:
            reason = f"its zip has {len(zipped):,} bytes, and the server takes at most {limit:,}"
            raise ApiError("too_large", reason)
        http = HttpClient(self.address, self.token, TRANSFER_SECONDS)
        return http.request(PublishReport, "POST", "packs", zipped)

    def unpublish(self, pack_id: str) -> None:
        http = HttpClient(self.address, self.token)
        http.request(Acknowledgement, "DELETE", f"packs/{quoted(pack_id)}")


def _route(pack: PublishedPack) -> str:
    return f"packs/{pack.id}/{quoted(pack.version)}"
