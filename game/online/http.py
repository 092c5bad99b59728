"""One request to one server. It follows no redirect and uses no proxy, so a token goes nowhere
but to the server that issued it."""

import json
import socket
import ssl
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from threading import Timer
from typing import NamedTuple, TypeVar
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
_SMALL_BODY_BYTES = 2**14


class HttpClient(NamedTuple):
    address: str
    token: str | None = None

    def request(
        self, answer: type[M], method: str, route: str, body: bytes | dict[str, str] | None = None
    ) -> M:
        """Blocks. Raises `ApiError`, whatever goes wrong."""
        most = MAX_REPLAY_BYTES if answer is Replay else MAX_RESPONSE_BYTES
        sent = json.dumps(body).encode() if isinstance(body, dict) else body
        try:
            status, wait, data = self._exchange(method, route, sent, most)
        except ssl.SSLCertVerificationError as error:
            raise ApiError("certificate", str(error)) from None
        except OSError as error:
            raise ApiError("unreachable", str(error)) from None
        except (HTTPException, ValueError) as error:
            raise ApiError("strange", f"the answer is not HTTP: {type(error).__name__}") from None
        if len(data) > most:
            raise ApiError("strange", f"the answer is longer than {most} bytes")
        try:
            if 200 <= status < 300:
                return answer.model_validate_json(data)
            refused = ErrorResponse.model_validate_json(data)
        except ValidationError:
            # A proxy answers so for a server that is down.
            down = status in (502, 503, 504)
            raise ApiError(
                "unreachable" if down else "strange", f"an unknown answer, of status {status}"
            ) from None
        seconds = int(wait) if wait.isdecimal() and len(wait) < 6 else None
        raise ApiError(refused.cause, refused.reason[:500], seconds)

    def _exchange(
        self, method: str, route: str, body: bytes | None, most: int
    ) -> tuple[int, str, bytes]:
        parts = urlsplit(self.address)
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        with closing(_connection(parts.scheme, parts.netloc)) as connection:
            connection.connect()
            # A socket's own timeout never ends an answer that drips.
            deadline = Timer(REQUEST_TIMEOUT_SECONDS, _shut_down, [connection.sock])
            deadline.daemon = True
            deadline.start()
            try:
                if body and len(body) > _SMALL_BODY_BYTES:
                    connection.sock.settimeout(REQUEST_TIMEOUT_SECONDS)
                connection.request(method, f"{parts.path}/v1/{route}", body, headers)
                with connection.getresponse() as answer:
                    data = answer.read(most + 1)
                    return answer.status, answer.getheader("Retry-After", ""), data
            finally:
                deadline.cancel()


def _connection(scheme: str, host: str) -> HTTPConnection:
    if scheme != "https":
        return HTTPConnection(host, timeout=SOCKET_TIMEOUT_SECONDS)
    # The system's own roots. A frozen Python would look where its builder's machine kept them.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return HTTPSConnection(host, timeout=SOCKET_TIMEOUT_SECONDS, context=context)


def _shut_down(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
