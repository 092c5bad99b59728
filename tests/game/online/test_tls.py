import ssl

import pytest
import truststore

from game.online.causes import Refusal
from game.online.line import Line
from game.online.wire import Refused


def test_a_server_is_checked_against_the_systems_own_roots(monkeypatch):
    def connect(connection):
        context = connection._context
        assert isinstance(context, truststore.SSLContext)
        assert context.check_hostname and context.verify_mode == ssl.CERT_REQUIRED
        raise ssl.SSLCertVerificationError("self-signed")

    monkeypatch.setattr("http.client.HTTPSConnection.connect", connect)

    with pytest.raises(Refusal) as refusal:
        Line("https://127.0.0.1").ask(Refused, "GET", "about")

    assert refusal.value.cause == "certificate"
