import pytest

from game.online.api import guides as api
from game.online.api import moderation
from tests.tools.server.short_runs import record_run

ADVICE = "=1+1 <script>{name}</script> 靠左站。"


@pytest.fixture
def author(player, content):
    def make(name, hero):
        online = player(name)
        online.played = record_run(content, hero=hero)
        run = online.submit(online.played).run
        online.guide = api.publish(online, run, f"{name}'s", f"\ufeff{ADVICE}\r\n").wait()
        return online

    return make


def titles(online, *query):
    return [guide.title for guide in api.guides(online, *query).wait().guides]


def test_a_guide_has_its_runs_build_and_is_browsed_by_hero_and_by_votes(host, author):
    ann, bo, cy = author("Ann", "archer"), author("Bo", "archer"), author("Cy", "mage")
    for voter in (bo, cy, cy):
        voted = api.vote(voter, ann.guide.id, True).wait()

    assert (ann.guide.advice, ann.guide.build) == (ADVICE, ann.played.result.build)
    assert ann.guide.build and bo.replay(ann.guide.run).wait() == ann.played
    assert (voted.votes, voted.voted) == (2, True)
    assert titles(cy, " Archer") == ["Ann's", "Bo's"]
    assert titles(cy, "archer", "new") == ["Bo's", "Ann's"]
    assert titles(cy, None, "mine") == ["Cy's"]
    assert host.call("GET", "guides")[1]["guides"][0]["id"] == ann.guide.id
    assert api.vote(cy, ann.guide.id, False).wait().votes == 1


def test_the_guides_of_a_muted_player_are_not_listed(author, player):
    ann, bo = author("Annoying", "warrior"), player("Bo")
    assert "Annoying's" in titles(bo, None, "new")

    moderation.ignore(bo, ann.id, "muted").wait()

    assert "Annoying's" not in titles(bo, None, "new")


def test_only_its_author_publishes_edits_or_removes_it_and_never_votes(author, player, cause):
    ann, bo = author("Ann", "warrior"), player("Bo")
    api.vote(bo, ann.guide.id, True).wait()

    assert cause(api.publish(bo, ann.guide.run, "Stolen", "Mine now.")) == "missing"
    assert cause(api.remove(bo, ann.guide.id)) == "forbidden"
    assert cause(api.vote(ann, ann.guide.id, True)) == "forbidden"
    assert api.vote(ann, ann.guide.id, False).wait().votes == 1
    edited = api.publish(ann, ann.guide.run, "Better", "Dash.").wait()
    assert (edited.id, edited.title, edited.votes) == (ann.guide.id, "Better", 1)
    api.remove(ann, ann.guide.id).wait()
    assert titles(ann, None, "mine") == []
    assert cause(api.vote(bo, ann.guide.id, True)) == "missing"


def test_bad_text_a_refused_run_a_party_and_a_guide_too_many_are_refused(author, content, cause):
    ann = author("Ann", "warrior")
    refused, party, second = (
        ann.submit(record_run(content, **fields)).run
        for fields in ({"ranked": False}, {"party": ["mage"]}, {})
    )

    assert cause(api.publish(ann, ann.guide.run, "x" * 41, "Walk.")) == "title"
    assert cause(api.publish(ann, ann.guide.run, "Mine", "x" * 401)) == "advice"
    assert cause(api.publish(ann, ann.guide.run, "Mine", "a\u202eb")) == "advice"
    assert cause(api.publish(ann, ann.guide.run, "Mine", "𠀀" * 400)) is None
    assert cause(api.publish(ann, refused, "Mine", "Walk.")) == "missing"
    assert cause(api.publish(ann, party, "Mine", "Walk.")) == "request"
    assert cause(api.publish(ann, second, "Mine", "Walk.")) == "full"
    assert len(titles(ann, None, "mine")) == 1
