import pytest

from game.online.address import normalise_address, short_address
from game.online.room_address import split_room_address
from game.online.room_file import FILE, RoomFile, read_room_file


@pytest.mark.parametrize(
    ("typed", "address", "code"),
    [
        ("192.168.1.20 K7M2QX", "192.168.1.20", "K7M2QX"),
        ("\ufeff 192.168.1.20:9000/k7m2qx/ ", "192.168.1.20:9000", "K7M2QX"),
        ("https://example.org/game, k7m-2qx.", "https://example.org/game", "K7M2QX"),
        ("１９２．１６８．１．２０　Ｋ７Ｍ２ＱＯ", "192.168.1.20", "K7M2Q0"),
        ("k7m 2qx", None, "K7M2QX"),
        ("den k7m2qx", "den", "K7M2QX"),
        ("http://tavern", "http://tavern", None),
        ("192.168.1.20", "192.168.1.20", None),
        ("", None, None),
    ],
)
def test_a_line_is_split_as_a_friend_might_send_it(typed, address, code):
    assert split_room_address(typed) == (address, code)


@pytest.mark.parametrize(
    "typed",
    ["192.168.1.20", "10.0.0.1:9000", "example.org", "example.org:8473", "http://example.org"],
)
def test_an_address_is_shown_as_the_least_that_reaches_it(typed):
    assert short_address(normalise_address(typed)) == typed


def test_a_damaged_file_is_an_empty_one_and_a_mark_of_byte_order_is_no_damage(tmp_path):
    for data, name in (
        (b'{"name": ', ""),
        (b"\xff", ""),
        (b'\xef\xbb\xbf{"name": "Bo"}\r\n', "Bo"),
    ):
        (tmp_path / FILE).write_bytes(data)

        assert read_room_file(tmp_path) == RoomFile(name=name)
