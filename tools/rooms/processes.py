"""Starts a server and bots as processes of their own, on loopback."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

Process = subprocess.Popen[str]


class ScratchServer(NamedTuple):
    process: Process
    port: int

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def scratch_server(*options: str) -> Iterator[ScratchServer]:
    """`lanternhold server`, with an empty database."""
    with TemporaryDirectory() as folder:
        database = str(Path(folder, "server.sqlite"))
        with _lanternhold("server", "--port", "0", "--db", database, *options) as process:
            assert process.stderr
            if not (line := process.stderr.readline()).startswith("Serving"):
                raise RuntimeError(f"the server did not start: {line}{process.stderr.read()}")
            yield ScratchServer(process, int(line.rpartition(":")[2]))


def bot_in_room(address: str, code: str, *options: str) -> AbstractContextManager[Process]:
    return _lanternhold("sim", "--server", address, "--room", code, "--json", *options)


@contextmanager
def _lanternhold(*arguments: str) -> Iterator[Process]:
    command, pipe = [sys.executable, "-m", "tools.cli", *arguments], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()
