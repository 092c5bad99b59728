import asyncio
from contextlib import ExitStack

from tools.server.listeners import WAITS_PER_PLAYER, Listeners


def test_a_change_from_another_thread_wakes_its_own_topic_alone():
    async def listen():
        listeners = Listeners()
        with listeners.listen("moths", "mira") as moths, listeners.listen("owls", "bo") as owls:
            await asyncio.to_thread(listeners.notify, "moths")
            await asyncio.sleep(0)  # A thread that ends at once leaves the loop no turn to set it.
            return moths.is_set(), owls.is_set()

    assert asyncio.run(listen()) == (True, False)


def test_a_player_with_too_many_waits_does_not_wait():
    async def listen(listeners):
        with ExitStack() as stack:
            waits = [listeners.listen("moths", "mira") for _ in range(WAITS_PER_PLAYER + 1)]
            return [stack.enter_context(wait).is_set() for wait in waits]

    listeners = Listeners()
    for _ in range(2):
        assert asyncio.run(listen(listeners)) == [False] * WAITS_PER_PLAYER + [True]
