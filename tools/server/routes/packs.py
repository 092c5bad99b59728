"""Routes for publishing, finding and downloading packs."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from game.online import ApiError
from game.online.api.packs import (
    MAX_SEARCH_LENGTH,
    Featured,
    PackList,
    PackVersions,
    PublishedPack,
    PublishReport,
)
from game.online.protocol import Acknowledgement
from tools.server.packs import featuring, publishing
from tools.server.routes.dependencies import (
    Caller,
    Context,
    RateLimitedCaller,
    client_address,
    read_body,
)
from tools.server.store import packs
from tools.server.store.database import SqlConnection

router = APIRouter()

_NEVER_A_PAGE = {"X-Content-Type-Options": "nosniff"}


@router.get("/packs")
def search(
    server: Context,
    q: Annotated[str, Query(max_length=MAX_SEARCH_LENGTH)] = "",
    offset: Annotated[int, Query(ge=0, le=10**6)] = 0,
) -> PackList:
    with server.db.read() as sql:
        found, total = packs.search(sql, q, offset, server.clock())
    return PackList(packs=found, total=total, pack_bytes=server.limits.pack_bytes)


@router.get("/featured")
def featured(server: Context) -> Featured:
    with server.db.read() as sql:
        return featuring.featured_now(sql, server.clock())


@router.post("/packs")
async def publish(request: Request, server: Context, caller: Caller) -> PublishReport:
    server.pack_uploads.spend(caller)
    upload = await read_body(request, server, server.limits.pack_bytes)
    return await run_in_threadpool(publishing.publish, server, caller, upload)


@router.delete("/packs/{pack}")
def unpublish(server: Context, caller: RateLimitedCaller, pack: str) -> Acknowledgement:
    with server.db.write() as sql:
        publishing.unpublish(sql, caller, pack)
    return Acknowledgement(done=True)


@router.get("/packs/{pack}")
def versions(server: Context, pack: str) -> PackVersions:
    with server.db.read() as sql:
        if not (found := packs.versions_of(sql, pack)):
            raise ApiError("missing", "there is no such pack")
    return PackVersions(versions=found)


@router.get("/packs/{pack}/{version}/zip")
def download(request: Request, server: Context, pack: str, version: str) -> Response:
    server.pack_downloads.spend(client_address(request))
    with server.db.read() as sql:
        zipped = packs.zip_of(sql, _version(sql, pack, version))
    return Response(zipped, media_type="application/zip", headers=_NEVER_A_PAGE)


@router.get("/packs/{pack}/{version}/picture")
def picture(server: Context, pack: str, version: str) -> Response:
    with server.db.read() as sql:
        if not (png := packs.picture_of(sql, _version(sql, pack, version))):
            raise ApiError("missing", "this pack has no picture")
    return Response(png, media_type="image/png", headers=_NEVER_A_PAGE)


def _version(sql: SqlConnection, pack: str, version: str) -> PublishedPack:
    if not (found := packs.find_version(sql, pack, version[:100])):
        raise ApiError("missing", "there is no such pack, or version")
    return found
