import re

import pytest

from tools.rooms import bench, trial

pytestmark = pytest.mark.slow


def test_four_bots_reach_one_hash_through_a_slow_network(capsys):
    trial.main(seconds=3, hero=["warrior", "mage"])

    *seats, last = capsys.readouterr().out.splitlines()
    assert len(seats) == 4 and all("at tick 180," in seat for seat in seats)
    assert last.startswith("1 state hash")


def test_the_benchmark_relays_its_rooms(capsys):
    bench.main(rooms=3, seconds=1)

    assert re.search(r"[1-9]\d* rooms a core", capsys.readouterr().out)
