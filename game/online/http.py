"""Makes one HTTP request. It follows no redirect and uses no proxy, so a token goes only to the
server that issued it."""

import json
import socket
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from threading import Timer
from typing import Any, NamedTuple, TypeVar
from urllib.parse import urlsplit

import truststore
from pydantic import BaseModel, ValidationError

from game.online.errors import ApiError
from game.online.protocol import MAX_REPLAY_BYTES, ErrorResponse
from game.replay import Replay

M = TypeVar("M", bound=BaseModel)

SOCKET_TIMEOUT_SECONDS = 10.0
REQUEST_TIMEOUT_SECONDS = 90.0
MAX_RESPONSE_BYTES = 2**20
MAX_REASON_LENGTH, MAX_FAULTS_LENGTH = 500, 10_000
_SMALL_BODY_BYTES = 2**14
_CHUNK_BYTES = 2**16


class HttpClient(NamedTuple):
    address: str
    token: str | None = None
    seconds: float | None = None
    """The time for a whole request, if not the usual."""
    on_received: Callable[[int], None] | None = None
    """Is told how many bytes of a response have come. It may raise `ApiError` to stop there."""

    def request(
        self, model: type[M], method: str, route: str, body: bytes | dict[str, Any] | None = None
    ) -> M:
        """Blocks, and returns the response as this model. Any failure raises `ApiError`."""
        max_bytes = MAX_REPLAY_BYTES if model is Replay else MAX_RESPONSE_BYTES
        encoded = json.dumps(body).encode() if isinstance(body, dict) else body
        try:
            return model.model_validate_json(self._exchange(method, route, encoded, max_bytes))
        except ValidationError:
            raise ApiError("strange", "an unknown response") from None

    def download(self, route: str, max_bytes: int) -> bytes:
        """As `request`, for a file."""
        return self._exchange("GET", route, None, max_bytes)

    def _exchange(self, method: str, route: str, body: bytes | None, max_bytes: int) -> bytes:
        try:
            status, retry_after, data = self._send(method, route, body, max_bytes)
        except ssl.SSLCertVerificationError as error:
            raise ApiError("certificate", str(error)) from None
        except OSError as error:
            raise ApiError("unreachable", str(error)) from None
        except (HTTPException, ValueError) as error:
            raise ApiError("strange", f"the response is not HTTP: {type(error).__name__}") from None
        if len(data) > max_bytes:
            raise ApiError("strange", f"the response is longer than {max_bytes} bytes")
        if 200 <= status < 300:
            return data
        try:
            error_body = ErrorResponse.model_validate_json(data)
        except ValidationError:
            # A proxy returns these when the server behind it is down.
            down = status in (502, 503, 504)
            raise ApiError(
                "unreachable" if down else "strange", f"an unknown response, of status {status}"
            ) from None
        seconds = int(retry_after) if retry_after.isdecimal() and len(retry_after) < 6 else None
        # A pack's refusal lists its faults.
        length = MAX_FAULTS_LENGTH if error_body.cause == "bad_pack" else MAX_REASON_LENGTH
        raise ApiError(error_body.cause, error_body.reason[:length], seconds)

    def _send(
        self, method: str, route: str, body: bytes | None, max_bytes: int
    ) -> tuple[int, str, bytes]:
        parts = urlsplit(self.address)
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        with closing(_connection(parts.scheme, parts.netloc)) as connection:
            connection.connect()
            # A socket's own timeout never ends a response that trickles in.
            seconds = self.seconds or REQUEST_TIMEOUT_SECONDS
            deadline = Timer(seconds, _shut_down, [connection.sock])
            deadline.daemon = True
            deadline.start()
            try:
                if body and (self.seconds or len(body) > _SMALL_BODY_BYTES):
                    connection.sock.settimeout(seconds)
                connection.request(method, f"{parts.path}/v1/{route}", body, headers)
                with connection.getresponse() as response:
                    data = self._read(response, max_bytes + 1)
                    return response.status, response.getheader("Retry-After", ""), data
            finally:
                deadline.cancel()

    def _read(self, response: HTTPResponse, most: int) -> bytes:
        data = bytearray()
        while chunk := response.read(min(_CHUNK_BYTES, most - len(data))):
            data += chunk
            if self.on_received:
                self.on_received(len(data))
        return bytes(data)


def _connection(scheme: str, host: str) -> HTTPConnection:
    if scheme != "https":
        return HTTPConnection(host, timeout=SOCKET_TIMEOUT_SECONDS)
    # The system's own roots. A frozen Python would look where its builder's machine kept them.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return HTTPSConnection(host, timeout=SOCKET_TIMEOUT_SECONDS, context=context)


def _shut_down(sock: socket.socket) -> None:
    with suppress(OSError):
        sock.shutdown(socket.SHUT_RDWR)
