"""Builds the web app from the routes, turns errors into responses, and serves it."""

import asyncio
import errno
import logging
import math
import socket
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.exceptions import HTTPException

from game.online import ApiError, ErrorCause
from game.online.rooms import limits as room_limits
from game.online.rooms.serving import keep_time
from game.online.rooms.versus_relay import VersusRelay
from tools.server.context import ServerContext
from tools.server.routes import (
    boards,
    challenges,
    clubs,
    figures,
    friend_pages,
    friends,
    guides,
    invitations,
    moderation,
    packs,
    players,
    ratings,
    rooms,
    runs,
    tournaments,
)
from tools.server.verification.queue import VerificationQueue
from tools.server.verification.worker import Verifiers
from tools.server.versus.judge import MatchJudge

ROUTES = (
    players,
    runs,
    boards,
    friends,
    friend_pages,
    invitations,
    challenges,
    clubs,
    tournaments,
    ratings,
    guides,
    figures,
    rooms,
    moderation,
    packs,
)
DRAIN_SECONDS = 1
_STATUS: dict[ErrorCause, int] = {
    "token": 401,
    "forbidden": 403,
    "removed": 403,
    "missing": 404,
    "code": 404,
    "no_club": 404,
    "full": 409,
    "in_club": 409,
    "claimed": 409,
    "challenge": 409,
    "version": 409,
    "requirement": 409,
    "not_open": 409,
    "no_attempts": 409,
    "attempt": 409,
    "secret": 409,
    "consent": 403,
    "too_large": 413,
    "rate": 429,
    "busy": 429,
}
"""The HTTP status for each cause. Any other is a 400."""


def serve(server: ServerContext, verifiers: Verifiers, host: str, port: int) -> None:
    """Serves until Ctrl-C or SIGTERM. Port 0 takes any free port."""
    family, url_host = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise OSError(f"port {port} is in use. Stop what has it, or give another --port") from None
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://{url_host}:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            _create_app(server, verifiers),
            log_level="warning",
            ws="websockets-sansio",
            ws_max_size=room_limits.MAX_FRAME_BYTES,
            ws_ping_interval=room_limits.PING_SECONDS,
            ws_ping_timeout=room_limits.PONG_SECONDS,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
        )
        print(f"Serving {server.db.path} at {address}", file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _create_app(server: ServerContext, verifiers: Verifiers) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        queue = VerificationQueue(server, verifiers)
        queue.start()
        judge = MatchJudge(server, verifiers)
        judge.start()
        server.rooms.relays["versus"] = partial(VersusRelay, rater=judge)
        room_clock = asyncio.create_task(keep_time(server.rooms))
        try:
            yield
        finally:
            room_clock.cancel()
            server.rooms.close()
            judge.stop()
            queue.stop()
            server.db.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.server = server
    for routes in ROUTES:
        app.include_router(routes.router, prefix="/v1")
    app.add_route("/", _greeting)
    for exception in (ApiError, RequestValidationError, HTTPException, sqlite3.OperationalError):
        app.add_exception_handler(exception, _error_response)
    return app


async def _greeting(_: Request) -> PlainTextResponse:
    """For a host who checks the address in a browser, and a player who is sent it as a link."""
    return PlainTextResponse("This is a Lanternhold server. Enter its address in the game.\n")


async def _error_response(request: Request, exception: Exception) -> JSONResponse:
    status, error = _status_and_error(exception)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if error.retry_after:
        headers["Retry-After"] = str(math.ceil(error.retry_after))
    if not getattr(request.state, "read", False):
        # A caller who is still sending would see a broken connection, and not the reason.
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while (await request.receive()).get("more_body"):
                    pass
    return JSONResponse({"cause": error.cause, "reason": error.reason}, status, headers)


def _status_and_error(exception: Exception) -> tuple[int, ApiError]:
    match exception:
        case ApiError():
            return _STATUS.get(exception.cause, 400), exception
        case RequestValidationError():
            first = exception.errors()[0]
            return 400, ApiError("request", f"{first['loc'][-1]}: {first['msg']}")
        case HTTPException():
            cause: ErrorCause = "missing" if exception.status_code == 404 else "request"
            return exception.status_code, ApiError(cause, exception.detail)
    logging.getLogger("uvicorn.error").error("the database cannot be used: %s", exception)
    return 503, ApiError("busy", "the server cannot use its database just now", 30)
