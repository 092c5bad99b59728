import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from game.online import ScoreClient


def http(status, body, *headers):
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    head = [f"HTTP/1.0 {status} X", f"Content-Length: {len(data)}", *headers]
    return "\r\n".join([*head, "", ""]).encode() + data


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.heard.append((self.command, self.path, self.headers["Authorization"], body))
        answers = self.server.answers
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        try:
            for piece in [answer] if isinstance(answer, bytes) else answer:
                self.wfile.write(piece)
        except OSError:
            pass

    do_POST = do_PUT = do_GET  # noqa: N815


class Mock(ThreadingHTTPServer):
    """Gives its `answers` in turn, and the last one for ever."""

    http = staticmethod(http)

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address, self.heard = f"http://127.0.0.1:{self.server_port}", []
        self.answers = [http(200, {"id": "p1", "token": f"secret{self.server_port}"})]
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()


@pytest.fixture
def mocks():
    made = []
    yield lambda: made.append(Mock()) or made[-1]
    for mock in made:
        mock.shutdown()
        mock.server_close()


@pytest.fixture
def mock(mocks):
    return mocks()


@pytest.fixture
def online(mock, monkeypatch):
    """Joined to the mock."""
    monkeypatch.setattr("game.online.uploader.FIRST_RETRY_SECONDS", 0.01)
    made = ScoreClient()
    made.join(mock.address, "Mira").wait()
    mock.heard.clear()
    yield made
    made.close()
