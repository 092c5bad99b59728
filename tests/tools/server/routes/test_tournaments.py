import pytest

from game.online.api import guides
from game.online.api import tournaments as api
from tests.tools.server.short_runs import record_run, to_bytes
from tests.tools.server.tournaments import HOUR, hold, record_attempt, seen_by, start, submit

PLAN = api.TournamentPlan(name=" Friday   <b>{name} 杯", lasts=HOUR, attempts=1)


@pytest.fixture
def entrant(player):
    def make(name, tournament):
        api.sign_up(online := player(name), tournament).wait()
        return online

    return make


@pytest.fixture
def club(player):
    owner, member = player("Owner"), player("Member")
    member.join_club(owner.found_club("Moths").wait().code).wait()
    return owner, member


def test_the_seed_is_given_only_by_an_attempt_until_the_end(host, content, entrant, cause):
    cup = hold(host, content, opens_in=60)
    ann, bo = entrant("Ann", cup), entrant("Bo", cup)
    ann.befriend(bo)
    assert cause(start(ann, cup)) == "not_open"

    host.now += 60
    attempt = start(ann, cup).wait()
    run = submit(ann, attempt, record_attempt(content, ann, cup, attempt)).run
    public = str([host.call("GET", r) for r in ("tournaments", f"tournaments/{cup}/standings")])

    assert cup in public and "Ann" in public
    assert str(attempt.seed) not in public and run not in public
    assert cause(guides.publish(ann, run, "Mine", "Walk.")) == "secret"
    assert cause(ann.challenge(bo.id, run)) == "missing"
    assert host.verdict(run)["scores"] == {} and not ann.board("wave").wait().me

    host.now += HOUR
    assert (seen_by(bo, cup).state, seen_by(bo, cup).seed) == ("finished", attempt.seed)
    assert api.standings(bo, cup).wait().entries[0].run == run
    assert guides.publish(ann, run, "Mine", "Walk.").wait().run == run
    (award,) = ann.rewards().wait().rewards
    assert (award.rank, award.reward) == (1, seen_by(ann, cup).prizes[0].reward)
    assert not bo.rewards().wait().rewards
    for key in award.reward.unlocks:
        assert content.entry(key)


def test_an_attempt_counts_when_it_starts_and_a_repeated_request_is_the_same_one(
    host, content, player, cause
):
    cup, ann = hold(host, content), player("Ann")
    assert cause(start(ann, cup)) == "forbidden"
    api.sign_up(ann, cup).wait()

    first, again = (api.start_attempt(ann, cup, "key").wait() for _ in range(2))
    racing = [start(ann, cup) for _ in range(4)]

    assert first == again
    assert sorted(map(str, map(cause, racing))) == ["None", *["no_attempts"] * 3]
    assert seen_by(ann, cup).used == 2
    assert cause(api.withdraw(ann, cup)) == "forbidden"


@pytest.mark.parametrize("change", [{"seed": 1}, {"difficulty": "easy"}, {"hero": "warrior"}])
def test_a_run_by_other_rules_is_refused_and_spends_the_attempt(host, content, entrant, change):
    cup = hold(host, content, hero=" MAGE ")
    attempt = start(ann := entrant("Ann", cup), cup).wait()

    wrong = submit(ann, attempt, record_attempt(content, ann, cup, attempt, **change))
    second = submit(ann, attempt, record_attempt(content, ann, cup, attempt))

    assert (wrong.cause, second.cause) == ("attempt", "attempt")
    assert api.standings(ann, cup).wait().me.rank is None


def test_nobody_sends_a_run_for_anothers_attempt_or_without_one(host, content, entrant):
    cup = hold(host, content)
    ann, bo = entrant("Ann", cup), entrant("Bo", cup)
    attempt = api.start_attempt(ann, cup, "key").wait()
    replay = record_attempt(content, ann, cup, attempt)

    assert submit(bo, attempt, replay).cause == "attempt"
    assert bo.submit(replay).cause == "unranked"
    assert api.start_attempt(bo, cup, "key").wait().id != attempt.id
    assert submit(ann, attempt, replay).state == "verified"
    resent = host.call("POST", f"runs?attempt={attempt.id}", to_bytes(replay), ann.token)
    assert resent[1]["status"] == "verified"


def test_it_finishes_only_when_each_started_attempt_is_in_or_out_of_time(
    host, content, entrant, cause
):
    cup = hold(host, content)
    ann, bo = entrant("Ann", cup), entrant("Bo", cup)
    host.now += HOUR - 1
    early, late = start(ann, cup).wait(), start(bo, cup).wait()
    host.now += HOUR

    assert cause(start(ann, cup)) == cause(api.sign_up(ann, cup)) == "not_open"
    assert submit(ann, early, record_attempt(content, ann, cup, early)).state == "verified"
    assert seen_by(ann, cup).state == "closing" and not ann.rewards().wait().rewards
    assert [entry.playing for entry in api.standings(ann, cup).wait().entries] == [False, True]

    host.now += HOUR + 1
    assert submit(bo, late, record_attempt(content, bo, cup, late, 1)).cause == "attempt"
    assert len(ann.rewards().wait().rewards) == len(ann.rewards().wait().rewards) == 1


def test_a_clubs_tournament_is_its_owners_to_make_and_its_members_to_play(
    host, content, club, player, cause
):
    (owner, member), outsider = club, player("Outsider")
    outsider.found_club("Others").wait()
    assert cause(api.create(member, PLAN)) == "forbidden"
    (cup,) = (t for t in api.create(owner, PLAN).wait().tournaments if t.club)

    assert (cup.name, cup.club, cup.state) == ("Friday <b>{name} 杯", "Moths", "open")
    assert not seen_by(outsider, cup.id) and cup.id not in str(host.call("GET", "tournaments"))
    for call in (api.sign_up, api.standings, api.cancel, api.withdraw, start):
        assert cause(call(outsider, cup.id)) == "missing"
    assert cause(api.cancel(member, cup.id)) == "forbidden"
    assert cause(api.cancel(owner, hold(host, content))) == "forbidden"

    api.sign_up(member, cup.id).wait()
    api.withdraw(owner, cup.id).wait()
    attempt = start(member, cup.id).wait()
    assert cause(api.cancel(owner, cup.id)) == "forbidden"
    assert submit(member, attempt, record_attempt(content, member, cup.id, attempt)).run
    host.now += HOUR
    assert seen_by(member, cup.id).state == "finished"
    assert not member.rewards().wait().rewards, "one player is too few for a club's prizes"


def test_a_club_has_few_tournaments_at_once_and_its_owner_may_cancel_one(club, cause):
    owner, _ = club
    api.create(owner, PLAN).wait()
    first, _ = (t.id for t in api.create(owner, PLAN).wait().tournaments if t.club)

    assert cause(api.create(owner, PLAN)) == "full"
    api.cancel(owner, first).wait()
    assert cause(api.create(owner, PLAN)) is None


def test_a_bad_plan_is_refused_with_its_fault(host, club):
    faults = {
        "at most 40": {"name": "x" * 41},
        "control characters": {"name": "a\x1b[2J"},
        "attempts": {"attempts": 0},
        "lasts": {"lasts": 10**9},
        'unknown hero "nobody"': {"rules": {"hero": "nobody"}},
        'the mode "siege"': {"rules": {"mode": "siege"}},
        'the mode "daily"': {"rules": {"mode": "daily"}},
        'the mutator "bare_walls"': {"rules": {"mutators": ["bare_walls"]}},
    }
    for says, fault in faults.items():
        status, error = host.call("POST", "tournaments", PLAN.model_dump() | fault, club[0].token)
        assert status == 400 and says in error["reason"]


def test_a_run_is_not_for_a_challenge_and_an_attempt_at_once(host, content, player):
    body, token = to_bytes(record_run(content, 1)), player("Ann").token

    assert host.call("POST", "runs?attempt=a&challenge=b", body, token)[0] == 400
