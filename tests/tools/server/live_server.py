"""A real server on loopback. Run as a program, this file is the `lanternhold` command, with the
tests' content, a clock that a test sets, and a worker that a test can hold up."""

import gc
import json
import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from tests.patience import PATIENCE_SECONDS, wait_until


class LiveServer:
    def __init__(self, content, folder, now, *options, **limits):
        self.db, self.hold, self._clock = folder / "server.sqlite", folder / "hold", folder / "now"
        self.now = now
        (folder / "content").write_bytes(pickle.dumps(content))
        self._command = [sys.executable, "-P", __file__, "server", "--port", "0", "--db", self.db]
        # Its clock stands still, and a slow machine polls it more often.
        limits.setdefault("requests_per_minute", 10**6)
        self._command += [f"--limit={name}={number}" for name, number in limits.items()]
        self._command += options
        self.start()

    def start(self, same_port=False):
        if same_port:
            self._command[self._command.index("--port") + 1] = self.address.rpartition(":")[2]
        self.process = subprocess.Popen(
            self._command, cwd=self.db.parent, stderr=subprocess.PIPE, text=True
        )
        line = self.process.stderr.readline()
        assert line.startswith("Serving"), line + self.process.stderr.read()
        self.address = line.split()[-1]

    def call(self, method, route, body=None, token=None, **headers):
        """As a script would. Gives the status, and the JSON or else the bytes."""
        if token:
            headers["Authorization"] = f"Bearer {token}"
        connection = HTTPConnection(self.address.removeprefix("http://"), timeout=PATIENCE_SECONDS)
        sent = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, f"/v1/{route}", sent, headers)
        answer = connection.getresponse()
        self.headers, data = answer.headers, answer.read()
        connection.close()
        is_json = answer.headers.get_content_type() == "application/json"
        return answer.status, json.loads(data) if is_json else data

    def verdict(self, run):
        def finished():
            report = self.call("GET", f"runs/{run}")[1]
            return report["status"] != "pending" and report

        return wait_until(finished)

    def finish_its_work(self):
        """Waits for every verdict that is owed."""
        self.hold.unlink(missing_ok=True)
        owed = "SELECT 1 FROM runs WHERE status = 'pending'"
        with closing(sqlite3.connect(self.db, timeout=PATIENCE_SECONDS)) as file:
            wait_until(lambda: not file.execute(owed).fetchall())

    def kill(self):
        """Gives what it logged. Its worker holds the same pipe, so this returns only when both
        have ended."""
        self.process.kill()
        return self.process.communicate(timeout=PATIENCE_SECONDS)[1]

    @property
    def now(self):
        return float(self._clock.read_text())

    @now.setter
    def now(self, now):
        fresh = self._clock.with_suffix(".new")
        fresh.write_text(str(now))
        fresh.replace(self._clock)


def _serve():
    gc.disable()
    from tools.cli import main
    from tools.server import command, context
    from tools.server.verification.worker import VerifierProcess

    def held_verify(worker, submission, verify=VerifierProcess.verify):
        wait_until(lambda: not Path("hold").exists())
        return verify(worker, submission)

    VerifierProcess.verify = held_verify
    context.ServerContext.__init__.__defaults__ = (lambda: float(Path("now").read_text()),)
    command.load_content = lambda: pickle.loads(Path("content").read_bytes())
    main()


if __name__ == "__main__":
    _serve()
