from contextlib import closing

import pytest

from game.online.api.figures import MAX_FIGURES_BYTES, SplitPack
from tests.tools.server.figures import summary
from tools.balance.errors import LabError
from tools.balance.server_figures import read_server
from tools.server import splits
from tools.server.figure_keys import replace_figure_key
from tools.server.store.database import Database


@pytest.fixture
def database(host):
    with closing(Database(host.db)) as database:
        yield database
        with database.write() as sql:
            sql.change("DELETE FROM figures")
            sql.change("DELETE FROM splits")


@pytest.fixture
def key(database):
    with database.write() as sql:
        return replace_figure_key(sql)


class Volunteer:
    def __init__(self, host, name, agrees=True):
        self._host, self.credentials = host, host.call("POST", "players", {"name": name})[1]
        if agrees:
            self.call("PUT", "figures/consent")

    def call(self, method, route, body=None):
        return self._host.call(method, route, body, self.credentials["token"])

    def send(self, **fields):
        return self.call("POST", "figures", summary(**fields).model_dump_json().encode())[0]

    @property
    def status(self):
        return self.call("GET", "figures/consent")[1]


def test_figures_are_taken_only_while_their_player_agrees(host, database):
    ann = Volunteer(host, "Ann", agrees=False)
    Volunteer(host, "Bo")
    assert (ann.status["agreed"], ann.send()) == (False, 403)

    ann.call("PUT", "figures/consent")
    assert ann.send(id="one") == ann.send(id="one", rating={"power": 9}) == 200
    ann.call("DELETE", "figures/consent")

    assert ann.send(id="two") == 403
    assert ann.status == {"agreed": False, "runs": 1, "split": None}


def test_only_the_hosts_newest_key_reads_them_and_they_name_nobody(host, database, key):
    ann = Volunteer(host, "Annabel")
    ann.send(id="one")
    ann.send(id="one", rating={"power": 9})

    assert host.call("GET", "figures")[0] == ann.call("GET", "figures")[0] == 401
    assert host.call("GET", "figures/consent", token=key)[0] == 401
    (stored,) = read_server(host.address, f" {key}\n").figures
    assert stored.run == summary(id="one", rating={"power": 9})
    assert "Annabel" not in (page := str(host.call("GET", "figures", token=key)))
    assert ann.credentials["id"] not in page
    with database.write() as sql:
        replace_figure_key(sql)
    with pytest.raises(LabError, match="figures-key"):
        read_server(host.address, key)


def test_a_player_deletes_and_replaces_only_their_own(host, key):
    ann, bo = Volunteer(host, "Ann"), Volunteer(host, "Bo")
    ann.send(id="same", kills=1)
    bo.send(id="same", kills=2)

    assert bo.call("DELETE", "figures")[1] == {"agreed": False, "runs": 0, "split": None}
    assert [one.run.kills for one in read_server(host.address, key).figures] == [1]
    assert (bo.send(), ann.status["agreed"]) == (403, True)


def test_the_oldest_make_way_and_large_ones_are_read_in_pages(host, key):
    large = {"picked": ["x" * 200] * 500}
    volunteers = [Volunteer(host, f"Player {n}") for n in range(3)]
    for volunteer in volunteers:
        assert [volunteer.send(id=str(n), **large) for n in range(4)] == [200] * 4

    assert host.call("GET", "figures", token=key)[1]["after"]
    assert [one.run.id for one in read_server(host.address, key).figures] == ["1", "2", "3"] * 3
    assert volunteers[0].call("POST", "figures", b" " * (MAX_FIGURES_BYTES + 1))[0] == 413
    for fault in ({"kills": -1}, {"hero": "a\x1b[2J"}, {"damage_dealt": {"a": 1e200}}):
        assert volunteers[0].call("POST", "figures", summary().model_dump() | fault)[0] == 400


def test_each_player_may_send_only_so_many_an_hour(host, database):
    ann, bo = Volunteer(host, "Ann"), Volunteer(host, "Bo")

    assert [ann.send() for _ in range(9)] == [200] * 8 + [429]
    assert bo.send() == 200


def test_a_split_deals_those_who_agreed_evenly_and_the_server_says_which_side_a_run_is_on(
    host, database, key
):
    with database.write() as sql:
        splits.start(sql, "Fast", None, SplitPack(id="fast", version="1.0.0"), host.now)
    volunteers, outsider = [Volunteer(host, f"P{n}") for n in range(6)], Volunteer(host, "O", False)
    places = [volunteer.status["split"] for volunteer in volunteers]

    assert outsider.status["split"] is None
    assert sum(place["pack"] is None for place in places) == 3
    assert [volunteer.status["split"] for volunteer in volunteers] == places
    on_b = next(one for one, place in zip(volunteers, places, strict=True) if place["pack"])
    on_b.send(id="in", split=places[0]["id"])
    on_b.send(id="ranked", split=places[0]["id"], ranked=True)
    on_b.send(id="before")
    assert [one.side for one in read_server(host.address, key).figures] == ["B", None, None]
    with database.write() as sql:
        splits.stop(sql, host.now)
    assert on_b.status["split"] is None
