"""Puts the routes together, and serves them."""

import asyncio
import logging
import math
import socket
import sqlite3
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from game.online import ApiError, ErrorCause
from tools.server.context import ServerContext
from tools.server.routes import boards, challenges, clubs, friends, players, runs
from tools.server.verification.queue import VerificationQueue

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
    "too_large": 413,
    "rate": 429,
    "busy": 429,
}
"""Any other refusal is a 400."""


def serve(server: ServerContext, host: str, port: int) -> None:
    """Until Ctrl-C or SIGTERM. Port 0 takes any that is free."""
    family, place = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    with socket.create_server((host, port), family=family, backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        address = f"http://{place}:{listener.getsockname()[1]}"
        config = uvicorn.Config(
            _create_app(server), log_level="warning", ws="none", timeout_graceful_shutdown=5
        )
        print(f"Serving {server.db.path} at {address}", file=sys.stderr, flush=True)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _create_app(server: ServerContext) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        clerk = VerificationQueue(server)
        clerk.start()
        try:
            yield
        finally:
            clerk.stop()
            server.db.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.server = server
    for routes in (players, runs, boards, friends, challenges, clubs):
        app.include_router(routes.router, prefix="/v1")
    for fault in (ApiError, RequestValidationError, HTTPException, sqlite3.OperationalError):
        app.add_exception_handler(fault, _refuse)
    return app


async def _refuse(request: Request, fault: Exception) -> JSONResponse:
    status, refusal = _status_and_error(fault)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if refusal.retry_after:
        headers["Retry-After"] = str(math.ceil(refusal.retry_after))
    if not getattr(request.state, "read", False):
        # A caller who is still sending would see a broken connection, and not the reason.
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                while (await request.receive()).get("more_body"):
                    pass
    return JSONResponse({"cause": refusal.cause, "reason": refusal.reason}, status, headers)


def _status_and_error(fault: Exception) -> tuple[int, ApiError]:
    match fault:
        case ApiError():
            return _STATUS.get(fault.cause, 400), fault
        case RequestValidationError():
            first = fault.errors()[0]
            return 400, ApiError("request", f"{first['loc'][-1]}: {first['msg']}")
        case HTTPException():
            cause: ErrorCause = "missing" if fault.status_code == 404 else "request"
            return fault.status_code, ApiError(cause, fault.detail)
    logging.getLogger("uvicorn.error").error("the database cannot be used: %s", fault)
    return 503, ApiError("busy", "the server cannot use its database just now", 30)
