import pytest

from game import ConfigError
from game.online import ApiError
from game.online.protocol import PlayerInfo
from game.online.rooms import Loadout, RoomSettings, RoomTicket, party_config
from game.online.rooms.directory import RoomDirectory
from game.online.rooms.messages import Say
from tests.game.online.rooms.seating import MAGE, cause, gather, start


def names(client):
    return [member.name for member in client.state.members]


def latecomer(net, content, client, name="Late", **more):
    joined = net.join(content, client.ticket.code, name, **more)
    net.deliver_all()
    return joined


def test_a_code_is_read_however_it_is_typed(net, content):
    code = net.open(RoomSettings(kind="coop", seats=2))
    typed = f"\ufeff {code[:3]}-{code[3:]} ".lower().replace("0", "o").replace("1", "l")

    client = net.join(content, typed, "  米拉 ")
    net.deliver_all()

    assert names(client) == ["米拉"]
    with pytest.raises(ApiError, match="6 letters"):
        RoomTicket.new("memory", code[:5], "Mira")


@pytest.mark.parametrize(("kind", "seats"), [("coop", 1), ("coop", 5), ("versus", 9)])
def test_each_kind_has_its_number_of_seats(kind, seats):
    with pytest.raises(ValueError, match="room has 2 to"):
        RoomSettings(kind=kind, seats=seats)


def test_nobody_joins_a_room_that_is_missing_full_or_playing(net, content):
    full, playing = gather(net, content), start(net, content, gather(net, content, seats=3))

    lost = net.join(content, "000000", "Late")

    assert cause(latecomer(net, content, full[0])) == "full"
    assert cause(latecomer(net, content, playing[0])) == "started"
    assert cause(lost) == "code"


def test_seats_close_up_in_the_lobby_and_the_lowest_leads(net, content):
    first, _, third = gather(net, content, 3)

    first.close()
    net.deliver_all()

    assert names(third) == ["Player 1", "Player 2"]
    assert (third.state.you, third.state.leader) == (1, 0)


def test_the_leader_sets_up_the_run_and_everyone_gets_the_same_one(net, content):
    leader, friend = gather(net, content, seats=4)
    leader.set_options({"difficulty": "easy", "seed": 1, "gem_revives": True})
    leader.add_bot(MAGE)
    leader.set_bot(2, Loadout(hero="archer"))
    net.deliver_all()

    start(net, content, [leader])

    config = friend.run.config
    assert friend.run == leader.run and friend.state.run == friend.run.id
    assert (config.heroes, config.difficulty) == (("mage", "mage", "archer"), "easy")
    assert (config.seed, config.custom, config.gem_revives) == (7, True, False)


@pytest.mark.parametrize("options", [{"mode": 3}, {"content": 1}, {"difficulty": "none"}])
def test_options_that_make_no_run_are_a_config_error(net, content, options):
    leader, _ = gather(net, content)

    with pytest.raises(ConfigError):
        party_config(content, leader.state.model_copy(update={"options": options}))


def test_only_the_leader_is_obeyed(net, content):
    leader, friend = gather(net, content, seats=3)
    before = leader.state

    friend.set_options({"difficulty": "hell"})
    friend.add_bot(MAGE)
    friend.remove(0)
    start(net, content, [friend])

    assert leader.state == before and not leader.run


@pytest.mark.parametrize("change", [(MAGE, False), (Loadout(hero="archer"), True)])
def test_a_start_that_a_change_has_overtaken_is_turned_down(net, content, change):
    leader, friend = gather(net, content)
    seen = leader.state
    friend.choose(*change)
    net.deliver_all()

    leader.state = seen
    start(net, content, [leader])

    assert leader.take_notices() == ["not_ready"] and not friend.run


def test_a_removed_player_cannot_come_back(net, content):
    leader, pest = gather(net, content)

    leader.remove(1)
    net.deliver_all()
    again = net.rejoin(content, pest.ticket)
    net.deliver_all()

    assert (cause(pest), cause(again), names(leader)) == ("removed", "removed", ["Player 0"])


def test_other_packs_or_another_release_are_named_at_the_door(net, content, cookbook):
    (host,) = gather(net, content, 1, seats=4)

    modded = latecomer(net, cookbook, host)
    older = latecomer(net, content.model_copy(update={"rules_version": 1}), host)
    reskinned = latecomer(net, content.model_copy(update={"packs": ("skins",)}), host)

    assert (cause(modded), cause(older), cause(reskinned)) == ("packs", "release", None)
    assert "packs are: none; and this game's are: cookbook" in modded.failure.reason
    assert "this game is release 1" in older.failure.reason
    assert modded.failure.edition.content == content.digest


def test_a_dropped_seat_is_kept_for_its_ticket_or_its_name(net, content):
    stayer, ticketed, named = start(net, content, gather(net, content, 3))
    ticketed.close()
    named.close()
    net.deliver_all()
    assert [one.connected for one in stayer.state.members] == [True, False, False]

    stranger = latecomer(net, content, stayer)
    by_name = latecomer(net, content, stayer, "Player 2")
    by_ticket = net.rejoin(content, ticketed.ticket.model_copy(update={"name": "Renamed"}))
    net.deliver_all()

    assert cause(stranger) == "started"
    assert (by_ticket.state.you, by_name.state.you) == (1, 2)
    assert by_ticket.run == by_name.run == stayer.run


def test_a_name_takes_no_seat_that_is_in_use_but_a_ticket_does(net, content):
    _, friend = start(net, content, gather(net, content))

    namesake = latecomer(net, content, friend, "Player 1")
    again = net.rejoin(content, friend.ticket)
    net.deliver_all()

    assert (cause(namesake), cause(friend), again.state.you) == ("started", "replaced", 1)


def test_a_signed_in_players_seat_is_theirs_alone(net, content):
    net.rooms = RoomDirectory(1, {"t": PlayerInfo(id="p1", name="Mira")}.get, lambda: net.now)
    (leader,) = gather(net, content, 1, seats=2)
    mira = latecomer(net, content, leader, "Someone else", token="t")
    mira.choose(MAGE, ready=True)
    net.deliver_all()
    start(net, content, [leader])
    mira.close()

    assert cause(latecomer(net, content, leader, "Mira")) == "started"
    assert cause(latecomer(net, content, leader, "Mira", token="wrong")) == "token"
    me = latecomer(net, content, leader, token="t").state.me
    assert (me.name, me.player) == ("Mira", "p1")


def test_when_all_have_finished_it_is_a_lobby_for_one_more_run(net, content):
    leader, friend, gone = start(net, content, gather(net, content, 3))
    first_run = leader.run.id
    gone.close()
    leader.finish()
    net.deliver_all()
    assert friend.run and friend.state.leader == 1

    friend.finish()
    net.deliver_all()
    assert names(leader) == ["Player 0", "Player 1"] and not leader.state.all_ready
    friend.choose(MAGE, ready=True)
    net.deliver_all()
    start(net, content, [leader])

    assert friend.run.id == leader.run.id != first_run


def test_a_break_loses_no_choice_no_finish_and_no_chat(net, content):
    leader, friend = gather(net, content)
    leader.say("one")
    net.deliver_all()
    net.cut(friend)
    leader.say("two")
    net.deliver_all()
    assert friend.reconnecting

    net.reconnect(friend)
    net.deliver_all()
    assert (friend.state.me.loadout, friend.state.me.ready) == (MAGE, True)
    assert [line.text for line in friend.chat] == ["one", "two"]

    start(net, content, [leader])
    net.cut(friend)
    friend.finish()
    net.reconnect(friend)
    net.deliver_all()
    assert friend.state.me.finished and not (friend.run or friend.reconnecting)


def test_chat_is_one_plain_line_at_a_limited_rate(net, content):
    talker, friend = gather(net, content)

    talker.send(Say(text="a\x1b[2J"))
    talker.send(Say(text=" 你好\r\n<b>all</b> "))
    for number in range(4):
        talker.say(str(number))
    net.deliver_all()
    net.advance(2)
    talker.say("later")
    net.deliver_all()

    assert [line.text for line in friend.chat] == ["你好 <b>all</b>", "0", "1", "2", "later"]
    assert {(line.seat, line.name) for line in friend.chat} == {(0, "Player 0")}
    assert talker.take_notices() == ["message", "chat_rate"] and not talker.failure


def test_quick_changes_to_a_large_state_are_sent_together(net, content):
    leader, friend = gather(net, content)
    leader.set_options({"locked": ["x" * 30_000]})
    states = []

    for number in range(60):
        leader.choose(Loadout(hero=str(number)), ready=True)
        net.advance(1 / 30)
        states.append(friend.state)
    net.advance(1)

    assert len(set(map(id, states))) < 15
    assert friend.state.members[0].loadout.hero == "59"


def test_a_removed_account_cannot_come_back_with_a_new_ticket(net, content):
    net.rooms = RoomDirectory(1, {"t": PlayerInfo(id="p1", name="Pest")}.get, lambda: net.now)
    (leader,) = gather(net, content, 1, seats=2)
    latecomer(net, content, leader, token="t")

    leader.remove(1)
    net.deliver_all()

    assert cause(latecomer(net, content, leader, "Another name", token="t")) == "removed"
    assert cause(latecomer(net, content, leader, "A guest")) is None
