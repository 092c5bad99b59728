import pytest

from game import BOTS
from game.versus.bot_player import BotPlayer
from game.versus.glimpses import glimpse_of
from game.versus.live_field import LiveField
from game.versus.messages import FieldStanding, Standings
from game.versus.setup import Contestant, MatchSetup


def sent_by_bot(content, menace, **rival):
    field = LiveField(content, MatchSetup(1, (Contestant(""),) * 3), 0, [])
    field.confirm(FieldStanding(), resend=False)
    field.run.view.versus.menace, glimpse = menace, glimpse_of(field.run)
    fallen = FieldStanding(state="fell", glimpse=glimpse.model_copy(update={"health": 0}))
    fields = [FieldStanding(), fallen, FieldStanding(glimpse=glimpse.model_copy(update=rival))]
    BotPlayer(field, BOTS["idle"](0)).play(Standings(fields=fields))
    return field.log.inputs[0].send


@pytest.mark.parametrize(
    ("weakness", "send"),
    [
        ({"oil": 10}, "leeches"),
        ({"health": 20}, "archers"),
        ({"monsters": 300}, "shields"),
        ({"boss": (80, 50)}, "champions"),
        ({}, "rats"),
    ],
)
def test_it_sends_what_suits_a_rival_who_still_fights(content, weakness, send):
    assert sent_by_bot(content, 75, **weakness) == (send, 2)


def test_it_saves_for_a_weakness(content):
    assert sent_by_bot(content, 40) is None
    assert sent_by_bot(content, 69, boss=(80, 50)) is None
