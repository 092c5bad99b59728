from tests.tools.server.short_runs import charging, record_run, weaving


def ids(players):
    return [one.id for one in players]


def test_tokens_are_stored_hashed_and_nothing_else_will_do(host, player):
    mira = player("Mira")
    stored = b"".join(path.read_bytes() for path in host.db.parent.glob("server.sqlite*"))

    assert mira.id.encode() in stored and mira.token.encode() not in stored
    for token in (None, mira.id, mira.token[:-1], mira.friends().wait().code, "é"):
        for method, route in (("POST", "runs"), ("GET", "me"), ("DELETE", "club")):
            assert host.call(method, route, token=token)[0] == 401


def test_names_are_bounded_and_stay_text(host, player):
    for name in ("灯火守望者", "'; DROP TABLE runs;--", "<b>{0}</b>", "مهر\u200cآسا", "👩\u200d🚀"):
        token = host.call("POST", "players", {"name": f"  {name}\r\n"})[1]["token"]
        assert host.call("GET", "me", token=token)[1]["name"] == name
    for name in ("", " ", "x" * 25, "a\0b", "\x1b[2J", "\u202egnp.exe", "\u200b\u3164"):
        assert host.call("POST", "players", {"name": name})[1]["cause"] == "name"
    for body in ({"name": 7}, {"name": "\ud800"}, {}, b"\xff", b"[" * 5000):
        assert host.call("POST", "players", body)[1]["cause"] == "request"
    assert host.call("POST", "players", {"name": "x" * 10_000})[0] == 413


def test_joining_again_is_the_same_player_under_a_new_name(host, player):
    mira = player("Mira")
    before = mira.account
    mira.leave().wait()

    typed = f"  {host.address.removeprefix('http://')}/ "
    assert mira.join(typed, "Mirabel").wait() == before._replace(name="Mirabel")
    assert host.call("GET", "me", token=mira.token)[1]["name"] == "Mirabel"


def test_friendship_needs_both_and_either_can_end_it(player, cause):
    mira, bo = player("Mira"), player("Bo")
    code = bo.friends().wait().code
    assert cause(mira.accept_friend(bo.id)) == "missing"
    assert cause(mira.ask_friend("ZZZZ")) == cause(bo.ask_friend(code)) == "code"

    asked = mira.ask_friend(f" {code.lower().replace('-', ' ').replace('0', 'o')} ").wait()
    assert (asked.friends, ids(asked.asked)) == ([], [bo.id])
    assert cause(mira.accept_friend(bo.id)) == "missing"
    assert ids(bo.friends().wait().asking) == [mira.id]
    assert ids(bo.accept_friend(mira.id).wait().friends) == [mira.id]

    bo.remove_friend(mira.id).wait()
    left = mira.friends().wait()
    assert left.friends == left.asked == left.asking == []


def test_friends_and_guesses_at_codes_are_limited(player, cause):
    mira, *others = (player("P" + "x" * number) for number in range(5))
    code = mira.friends().wait().code

    assert [cause(one.ask_friend(code)) for one in others] == [None, None, None, "full"]
    assert [cause(mira.ask_friend("ZZZZ")) for _ in range(31)] == ["code"] * 30 + ["rate"]


def test_a_friend_races_the_senders_ghost_and_both_see_both_results(player, content, cause):
    mira, bo, cy = player("Mira"), player("Bo"), player("Cy")
    ghost = record_run(content, hero="mage")
    run = mira.submit(ghost).run
    assert cause(mira.challenge(bo.id, run)) == "forbidden"
    mira.befriend(bo)
    assert cause(bo.challenge(mira.id, run)) == "missing"
    mira.challenge(bo.id, run).wait()
    mira.challenge(bo.id, run).wait()

    (challenge,) = bo.challenges().wait().challenges
    race = bo.race(content, challenge).wait()
    answer = record_run(content, 0, charging, race.config, kills=1)
    assert race.ghost == ghost and answer.result.kills > ghost.result.kills
    assert cy.submit(answer, challenge.id).cause == "challenge"
    assert cause(cy.drop_challenge(challenge.id)) == "missing"
    assert bo.submit(record_run(content), challenge.id).cause == "challenge"
    assert bo.submit(ghost, challenge.id).cause == "copy"
    assert bo.submit(answer, challenge.id).state == "verified"
    assert (
        bo.submit(record_run(content, 5, weaving(2), race.config), challenge.id).cause
        == "challenge"
    )

    (ended,) = mira.challenges().wait().challenges
    assert [ended] == bo.challenges().wait().challenges
    assert (ended.sender.result.ticks, ended.friend.result.ticks) == (40, answer.result.ticks)
    assert ended.winner == bo.id
    assert bo.board("kills").wait().me is None and cy.challenges().wait().challenges == []


def test_open_challenges_are_limited_and_go_when_declined_or_unfriended(player, content, cause):
    mira, bo = player("Mira"), player("Bo")
    mira.befriend(bo)
    runs = [mira.submit(record_run(content, 2)).run for _ in range(3)]

    assert [cause(mira.challenge(bo.id, run)) for run in runs] == [None, None, "full"]
    assert len(bo.drop_challenge(bo.challenges().wait().challenges[0].id).wait().challenges) == 1
    bo.remove_friend(mira.id).wait()
    assert mira.challenges().wait().challenges == []


def test_a_wall_keeps_the_last_messages_and_its_owner_moderates_them(player, cause):
    mira, bo, cy = player("Mira"), player("Bo"), player("Cy")
    bo.join_club(mira.found_club("飞蛾").wait().code.lower()).wait()
    cy.found_club("Others").wait()
    for who, text in ((bo, "one"), (mira, "two"), (bo, "<i>{three}</i>"), (bo, " 四\n4 ")):
        wall = who.post(text).wait().wall

    assert [one.text for one in wall] == ["四 4", "<i>{three}</i>", "two"]
    assert cause(bo.post("x" * 281)) == cause(bo.post(" ")) == "message"
    assert cause(bo.remove_message(wall[2].id)) == cause(bo.remove_member(mira.id)) == "forbidden"
    assert cause(cy.remove_message(wall[0].id)) == cause(cy.remove_member(bo.id)) == "missing"
    assert mira.remove_message(wall[0].id).wait().wall == wall[1:]
    assert bo.remove_message(wall[1].id).wait().wall == wall[2:]


def test_a_removed_member_cannot_come_back_even_as_a_new_player(player, cause):
    mira, bo = player("Mira"), player("Bo")
    old = mira.found_club("Moths").wait().code
    bo.join_club(old).wait()
    bo.post("rude").wait()

    club = mira.remove_member(bo.id).wait()

    assert (ids(club.members), club.wall) == ([mira.id], [])
    assert cause(bo.club()) == cause(bo.post("ruder")) == "no_club"
    assert cause(bo.join_club(club.code)) == "removed"
    assert cause(player("Bo again").join_club(old)) == "code"


def test_a_club_passes_to_its_oldest_member_and_ends_with_its_last(player, cause):
    mira, bo, cy, di = map(player, ("Mira", "Bo", "Cy", "Di"))
    code = mira.found_club("Moths").wait().code
    assert [cause(one.join_club(code)) for one in (bo, cy, di, bo)] == [None, None, "full", None]
    assert cause(bo.found_club("Another")) == "in_club"

    mira.leave_club().wait()
    assert cy.club().wait().owner == bo.id
    bo.leave_club().wait()
    cy.leave_club().wait()
    assert cause(di.join_club(code)) == "code"
