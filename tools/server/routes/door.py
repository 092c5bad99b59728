"""What every request passes: who is calling, how often, and how much they send."""

import asyncio
import hashlib
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from game.online import Refusal
from tools.server.hall import Hall
from tools.server.judging.referee import brief

M = TypeVar("M", bound=BaseModel)

MOST_FORM_BYTES = 8192


def token_hash(token: str) -> bytes:
    """A token is 256 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode()).digest()


def origin(request: Request) -> str:
    """The caller's address. One household has a whole /64 of IPv6."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


async def _hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    hall.requests.spend(origin(request))
    return hall


Here = Annotated[Hall, Depends(_hall)]


def _visitor(request: Request, hall: Here) -> str | None:
    if (header := request.headers.get("Authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    with hall.db.read() as sql:
        player = sql.value("SELECT id FROM players WHERE token_hash = ?", token_hash(token.strip()))
    if scheme.lower() != "bearer" or not player:
        raise Refusal("token", "this server does not know that token")
    return str(player)


Visitor = Annotated[str | None, Depends(_visitor)]
"""The id of the player whose token came, if one did."""


async def signed_in(visitor: Visitor) -> str:
    if not visitor:
        raise Refusal("token", "this needs a player's token, as a bearer")
    return visitor


Caller = Annotated[str, Depends(signed_in)]


async def _changer(hall: Here, caller: Caller) -> str:
    hall.changes.spend(caller)
    return caller


Changer = Annotated[str, Depends(_changer)]
"""A caller who is changing something, or trying a code."""


async def body(request: Request, hall: Hall, most: int) -> bytes:
    too_large = Refusal("too_large", f"this is larger than the limit of {most} bytes")
    if int(request.headers.get("Content-Length", 0)) > most:
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(hall.limits.upload_seconds):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        reason = f"the body did not all come within {hall.limits.upload_seconds} s"
        raise Refusal("request", reason) from None
    request.state.read = True
    return bytes(data).removeprefix(BOM_UTF8)


def form(model: type[M]) -> Callable[[Request, Hall], Awaitable[M]]:
    """A small JSON body, whatever its Content-Type says."""

    async def read(request: Request, hall: Here) -> M:
        try:
            return model.model_validate_json(await body(request, hall, MOST_FORM_BYTES))
        except ValidationError as error:
            raise Refusal("request", brief(error)) from None

    return read


class _Named(BaseModel):
    name: str


class _Coded(BaseModel):
    code: str


Named = Annotated[_Named, Depends(form(_Named))]
Coded = Annotated[_Coded, Depends(form(_Coded))]
