import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.online import ApiError
from game.online.address import normalise_address

TYPED = {
    "  HTTP://Boards.Example.org:80/ \n": "http://boards.example.org",
    "boards.example.org/lantern/": "https://boards.example.org/lantern",
    "boards.example.org:443": "https://boards.example.org",
    "boards.example.org:8473": "http://boards.example.org:8473",
    "localhost": "http://localhost:8473",
    "127.0.0.1: 9000/": "http://127.0.0.1:9000",
    "\ufeff１２７.０.０.１：９０００": "http://127.0.0.1:9000",
    "[::1]": "http://[::1]:8473",
    "灯火.example": "https://xn--vnxh.example",
}
BAD = ["", "/", "ftp://example.org", "file:///tmp/x", "file:/tmp/x", "mailto:a@example.org"]
BAD += ["http://", "me:pw@example.org", "example.org:99999", "example.org:0", "example.org/?a=1"]
BAD += ["http:/example.org", "a..b", "[::1", "example.org/\0", "example.org/" + "x" * 300]


@pytest.mark.parametrize("typed", TYPED)
def test_an_address_has_one_spelling(typed):
    assert normalise_address(typed) == TYPED[typed]


@pytest.mark.parametrize("typed", BAD)
def test_only_http_and_https_addresses_will_do(typed):
    with pytest.raises(ApiError) as error:
        normalise_address(typed)

    assert error.value.cause == "address"


@settings(max_examples=50)
@given(st.lists(st.sampled_from([*"a1.:/[]%@ é\0-", "http://", "::1", "443"])).map("".join))
def test_whatever_is_typed_is_refused_or_stays_as_tidied(typed):
    try:
        address = normalise_address(typed)
    except ApiError:
        return
    assert address.isascii() and normalise_address(address) == address
