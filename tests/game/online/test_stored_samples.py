"""Each version of the small files that online play stores still opens."""

import shutil
from pathlib import Path

from game.online.packs.sources import source_of
from game.online.room_file import read_room_file

SAMPLES = Path(__file__).parent / "samples"


def test_version_1_of_the_room_file_offers_its_seat(tmp_path):
    shutil.copy(SAMPLES / "rooms_1.json", tmp_path / "rooms.json")

    remembered = read_room_file(tmp_path)

    assert (remembered.name, remembered.seat_to_rejoin(1001).code) == ("Mira", "7KQ2MD")


def test_version_1_of_the_pack_sources_names_a_zips_server(home):
    (folder := home / "packs").mkdir(parents=True)
    shutil.copy(SAMPLES / "sources_1.json", folder / ".sources.json")
    (folder / "a.zip").write_bytes(b"zip")

    assert source_of(folder / "a.zip") == "http://127.0.0.1:8473"
