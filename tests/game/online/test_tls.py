import ssl

import pytest
import truststore

from game.online.errors import ApiError
from game.online.http import HttpClient
from game.online.protocol import ErrorResponse


def test_a_server_is_checked_against_the_systems_own_roots(monkeypatch):
    def connect(connection):
        context = connection._context
        assert isinstance(context, truststore.SSLContext)
        assert context.check_hostname and context.verify_mode == ssl.CERT_REQUIRED
        raise ssl.SSLCertVerificationError("self-signed")

    monkeypatch.setattr("http.client.HTTPSConnection.connect", connect)

    with pytest.raises(ApiError) as error:
        HttpClient("https://127.0.0.1").request(ErrorResponse, "GET", "about")

    assert error.value.cause == "certificate"
