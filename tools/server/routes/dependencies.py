"""What routes ask FastAPI for: the server's context, the caller, and a body of limited size."""

import asyncio
from codecs import BOM_UTF8
from collections.abc import Awaitable, Callable
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect, HTTPConnection

from game.online import ApiError
from game.online.errors import describe_error
from game.online.protocol import Id
from tools.server.context import ServerContext
from tools.server.store.players import player_with_token

M = TypeVar("M", bound=BaseModel)

MAX_JSON_BYTES = 8192


def client_address(request: HTTPConnection) -> str:
    """The address that rate limits count by. For IPv6 it is the /64, which one household has."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


async def _context(request: Request) -> ServerContext:
    server: ServerContext = request.app.state.server
    server.requests.spend(client_address(request))
    return server


Context = Annotated[ServerContext, Depends(_context)]
"""Asking for it also counts the request against its address's rate limit."""


def _optional_caller(request: Request, server: Context) -> str | None:
    if (header := request.headers.get("Authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    player = player_with_token(server.db, token.strip())
    if scheme.lower() != "bearer" or not player:
        raise ApiError("token", "this server does not know that token")
    return player.id


OptionalCaller = Annotated[str | None, Depends(_optional_caller)]
"""The id of the player whose token was sent, or None if there was no token."""


async def _caller(caller: OptionalCaller) -> str:
    if not caller:
        raise ApiError("token", "this needs a player's token, as a bearer")
    return caller


Caller = Annotated[str, Depends(_caller)]
"""The id of the player whose token was sent. A request with no token is refused."""


async def _rate_limited_caller(server: Context, caller: Caller) -> str:
    server.changes.spend(caller)
    return caller


RateLimitedCaller = Annotated[str, Depends(_rate_limited_caller)]
"""A `Caller` who is changing something or trying a code, which has its own rate limit."""


async def read_body(request: Request, server: ServerContext, max_bytes: int) -> bytes:
    """The request's body. Raises `ApiError` if it is too large or too slow to arrive."""
    too_large = ApiError("too_large", f"this is larger than the limit of {max_bytes} bytes")
    if int(request.headers.get("Content-Length", 0)) > max_bytes:
        raise too_large
    data = bytearray()
    try:
        async with asyncio.timeout(server.limits.upload_seconds):
            async for chunk in request.stream():
                data += chunk
                if len(data) > max_bytes:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        reason = f"the body did not all come within {server.limits.upload_seconds} s"
        raise ApiError("request", reason) from None
    request.state.read = True
    return bytes(data).removeprefix(BOM_UTF8)


def json_body(
    model: type[M], max_bytes: int = MAX_JSON_BYTES
) -> Callable[[Request, ServerContext], Awaitable[M]]:
    """A dependency that reads a small JSON body as this model, whatever its Content-Type says."""

    async def read(request: Request, server: Context) -> M:
        try:
            return model.model_validate_json(await read_body(request, server, max_bytes))
        except ValidationError as error:
            raise ApiError("request", describe_error(error)) from None

    return read


class _NameRequest(BaseModel):
    name: str


class _CodeRequest(BaseModel):
    code: str


class _KeyRequest(BaseModel):
    key: Id


NameBody = Annotated[_NameRequest, Depends(json_body(_NameRequest))]
CodeBody = Annotated[_CodeRequest, Depends(json_body(_CodeRequest))]
KeyBody = Annotated[_KeyRequest, Depends(json_body(_KeyRequest))]
"""The key that starts an attempt. The same key again gets the same attempt."""
