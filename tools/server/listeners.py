"""Lets a request wait for a change, so that chat is live with no connection of its own."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

WAITS_PER_PLAYER = 2


class _Listener(NamedTuple):
    topic: str
    player: str
    loop: asyncio.AbstractEventLoop
    changed: asyncio.Event


class Listeners:
    def __init__(self) -> None:
        self._listening: set[_Listener] = set()

    @contextmanager
    def listen(self, topic: str, player: str) -> Iterator[asyncio.Event]:
        """An event that `notify` sets. For a player with too many waits, it is set already."""
        listener = _Listener(topic, player, asyncio.get_running_loop(), asyncio.Event())
        if sum(other.player == player for other in self._listening) >= WAITS_PER_PLAYER:
            listener.changed.set()
        self._listening.add(listener)
        try:
            yield listener.changed
        finally:
            self._listening.discard(listener)

    def notify(self, topic: str) -> None:
        """Call it from any thread, once the change is committed."""
        for listener in self._listening.copy():
            if listener.topic == topic:
                listener.loop.call_soon_threadsafe(listener.changed.set)
