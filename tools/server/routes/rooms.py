"""Routes for opening a room, and for playing in one."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, WebSocket, WebSocketDisconnect

from components.config import ConfigError, known_id
from game.online import ApiError
from game.online.rooms.messages import OpenedRoom, Refusal, RoomSettings
from game.online.rooms.serving import REFUSED, serve_connection
from game.online.rooms.wire import encode
from tools.server.context import ServerContext
from tools.server.routes.dependencies import Context, OptionalCaller, client_address, json_body

router = APIRouter()


@router.post("/rooms")
async def open_room(
    request: Request,
    server: Context,
    _: OptionalCaller,
    settings: Annotated[RoomSettings, Depends(json_body(RoomSettings))],
) -> OpenedRoom:
    """It needs no token, but a wrong one is refused."""
    if settings.mode:
        try:
            known_id("mode", settings.mode, server.content.mode)
        except ConfigError as error:
            raise ApiError("request", str(error)) from None
    server.new_rooms.spend(client_address(request))
    return OpenedRoom(code=server.rooms.open(settings))


@router.websocket("/rooms/{code}")
async def play_in_room(websocket: WebSocket, code: str) -> None:
    server: ServerContext = websocket.app.state.server
    socket = _ServerSocket(websocket)
    await websocket.accept()
    try:
        server.requests.spend(client_address(websocket))
    except ApiError as error:
        await socket.send(encode(Refusal(cause="rate", reason=error.reason)))
        await socket.close(REFUSED, "rate")
    else:
        await serve_connection(server.rooms, code, socket)


class _ServerSocket:
    """Starlette raises `RuntimeError` for what is sent after either side has closed."""

    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket

    async def receive(self) -> str | bytes | None:
        event = await self._websocket.receive()
        if event["type"] != "websocket.receive":
            return None
        text: str | None = event.get("text")
        return event.get("bytes") or b"" if text is None else text

    async def send(self, text: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._websocket.send_text(text)

    async def close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self._websocket.close(code, reason)
