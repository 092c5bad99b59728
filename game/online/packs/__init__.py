"""Gets packs from a server. Every function blocks, and raises `ApiError`."""

from game.online.packs.installer import fetch_pack, install_pack, update_pack
from game.online.packs.repository import DownloadProgress, PackRepository

__all__ = ["DownloadProgress", "PackRepository", "fetch_pack", "install_pack", "update_pack"]
