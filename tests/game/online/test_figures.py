"""What the game sends, against a mock that notes every request."""

import json

import pytest

from game import Answer, Input, Run, make_config
from game.online import ApiError
from game.online.api.figures import RunFigures, SplitPlace
from game.online.figures import consent
from game.online.figures.split_runs import ActiveSplit, find_split
from game.online.figures.summaries import send_finished, send_unsent
from game.profile import Profile
from tests.patience import wait_until

AGREED, TAKEN = {"agreed": True, "runs": 0}, {"done": True}


@pytest.fixture
def profile(content, tmp_path):
    """Its clock stands still, so that only the order of runs tells before from after."""
    with Profile(content, tmp_path / "profile", lambda: 1.8e9) as profile:
        yield profile


@pytest.fixture
def finish(profile):
    def finish_a_run():
        with Run(profile.content, profile.runs.config(seed=123456789)) as run:
            session = profile.runs.begin(run)
            session.observe(run.step(Input()))
            return session.finish().record

    return finish_a_run


@pytest.fixture
def agree(online, mock, profile):
    def agree_now(now=1.8e9):
        mock.answers = [mock.http(200, AGREED), mock.http(200, TAKEN)]
        last = next((record.id for record in profile.history.recent(1)), None)
        consent.agree(online, now, last).wait()
        mock.heard.clear()

    return agree_now


def sent(mock):
    return [json.loads(body) for _, path, _, body in mock.heard if path == "/v1/figures"]


def test_nothing_is_sent_or_asked_before_the_player_agrees(online, mock, profile, finish):
    mock.answers = [mock.http(200, AGREED)]

    assert not send_finished(online, finish()).wait()
    assert not send_unsent(online, profile.history).wait()
    split = find_split(online, None)
    wait_until(lambda: split.done)
    assert (split.value, mock.heard) == (None, [])


def test_only_later_runs_are_sent_each_with_its_rating_and_no_other_field(
    online, mock, profile, finish, agree
):
    finish()
    agree()
    first, second = finish(), finish()
    profile.history.rate(second, power=8)
    for _ in range(2):
        send_unsent(online, profile.history).wait()

    assert [(run["id"], run["rating"]) for run in sent(mock)] == [
        (first.id, {}),
        (second.id, {"power": 8}),
    ]
    assert set(sent(mock)[0]) == set(RunFigures.model_fields)
    assert "123456789" not in str(mock.heard)


def test_a_run_that_began_before_the_consent_is_not_sent(online, mock, profile, finish, agree):
    agree(now=1.8e9 + 1)

    assert not send_finished(online, finish()).wait()
    send_unsent(online, profile.history).wait()
    assert mock.heard == []


def test_runs_wait_while_the_server_is_down(online, mock, profile, finish, agree):
    agree()
    ids = [finish().id, finish().id]
    mock.answers = [mock.http(200, TAKEN), mock.http(502, b""), mock.http(200, TAKEN)]
    with pytest.raises(ApiError):
        send_unsent(online, profile.history).wait()
    send_unsent(online, profile.history).wait()

    assert [run["id"] for run in sent(mock)] == [ids[0], ids[1], ids[1]]


def test_consent_ends_offline_on_leaving_and_when_the_server_has_none(online, mock, finish, agree):
    agree()
    mock.answers = [mock.http(502, b"")]
    with pytest.raises(ApiError):
        consent.withdraw(online, delete=False).wait()
    assert not consent.current_consent(online)

    agree()
    mock.answers = [mock.http(403, {"cause": "consent", "reason": ""})]
    send_finished(online, finish()).wait()
    assert not consent.current_consent(online)

    agree()
    assert consent.current_consent(online)
    online.leave().wait()
    mock.answers = [mock.http(200, {"id": "p1", "name": "Mira", "code": "c"})]
    online.join(mock.address, "Mira").wait()
    assert not consent.current_consent(online)


def test_only_an_ordinary_unranked_run_is_in_a_split(content):
    with_pack = content.model_copy(update={"packs": ("fast",)})
    split = ActiveSplit("p1", SplitPlace(id="s", name="Fast", pack=None), with_pack)
    left_out = [
        {"ranked": True},
        {"mode": "daily"},
        {"mode": "siege"},
        {"custom": True},
        {"party": ["mage"]},
    ]

    assert split.config_for(content, make_config(content, mode="horde")).packs == ("fast",)
    assert not split.config_for(with_pack, make_config(with_pack))
    for fields in left_out:
        assert not split.config_for(content, make_config(content, **fields))


def test_a_saved_run_of_a_split_is_paid_for_without_its_pack(content, profile):
    with_pack = content.model_copy(update={"packs": ("fast",)})
    with Run(with_pack, make_config(with_pack, seed=1)) as run:
        session = profile.runs.begin(run, split="s")
        while not run.checkpoint:
            session.observe(run.answer(Answer("pick")) if run.choice else run.step(Input()))
    assert profile.runs.saved()

    profile.runs.give_up()

    assert not profile.runs.saved() and profile.history.recent(1)[0].split == "s"
