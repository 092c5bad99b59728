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

from game.online.causes import Refusal
from game.online.wire import MOST_REPLAY_BYTES, Refused
from game.replay import Replay

M = TypeVar("M", bound=BaseModel)

SILENCE_SECONDS = 10.0
WHOLE_SECONDS = 90.0
MOST_ANSWER_BYTES = 2**20
_QUICKLY_SENT_BYTES = 2**14


class Line(NamedTuple):
    address: str
    token: str | None = None

    def ask(
        self, answer: type[M], method: str, route: str, body: bytes | dict[str, str] | None = None
    ) -> M:
        """Blocks. Raises `Refusal`, whatever goes wrong."""
        most = MOST_REPLAY_BYTES if answer is Replay else MOST_ANSWER_BYTES
        sent = json.dumps(body).encode() if isinstance(body, dict) else body
        try:
            status, wait, data = self._exchange(method, route, sent, most)
        except ssl.SSLCertVerificationError as error:
            raise Refusal("certificate", str(error)) from None
        except OSError as error:
            raise Refusal("unreachable", str(error)) from None
        except (HTTPException, ValueError) as error:
            raise Refusal("strange", f"the answer is not HTTP: {type(error).__name__}") from None
        if len(data) > most:
            raise Refusal("strange", f"the answer is longer than {most} bytes")
        try:
            if 200 <= status < 300:
                return answer.model_validate_json(data)
            refused = Refused.model_validate_json(data)
        except ValidationError:
            # A proxy answers so for a server that is down.
            down = status in (502, 503, 504)
            raise Refusal(
                "unreachable" if down else "strange", f"an unknown answer, of status {status}"
            ) from None
        seconds = int(wait) if wait.isdecimal() and len(wait) < 6 else None
        raise Refusal(refused.cause, refused.reason[:500], seconds)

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
            deadline = Timer(WHOLE_SECONDS, _hang_up, [connection.sock])
            deadline.daemon = True
            deadline.start()
            try:
                if body and len(body) > _QUICKLY_SENT_BYTES:
                    connection.sock.settimeout(WHOLE_SECONDS)
                connection.request(method, f"{parts.path}/v1/{route}", body, headers)
                with connection.getresponse() as answer:
                    data = answer.read(most + 1)
                    return answer.status, answer.getheader("Retry-After", ""), data
            finally:
                deadline.cancel()


def _connection(scheme: str, host: str) -> HTTPConnection:
    if scheme != "https":
        return HTTPConnection(host, timeout=SILENCE_SECONDS)
    # The system's own roots. A frozen Python would look where its builder's machine kept them.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return HTTPSConnection(host, timeout=SILENCE_SECONDS, context=context)


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
