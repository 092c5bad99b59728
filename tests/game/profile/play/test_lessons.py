import pytest

from components import events
from components.ecs.spawn import spawn
from components.stage import Flask
from tests.game.profile.staging import begin_run, stage_ending


def wait(session, seconds, *happened):
    session.observe([])
    session.run.view.clock.tick += round(seconds * 60)
    session.observe(list(happened))


def drop_flask(session):
    session.run.enter()
    spawn(flask := Flask(150, 20, 0))
    return flask


def shown(session):
    return session.lesson and session.lesson.hint.at


def test_a_flask_is_taught_from_the_dark_to_the_lantern_and_never_again(profile):
    session = begin_run(profile)
    view, flask = session.run.view, drop_flask(session)
    view.light.oil = 0.5
    wait(session, 2)
    assert session.lesson == (profile.content.hint["flask"], (150, 20))

    flask.carrier = view.hero
    wait(session, 0, events.FlaskChanged("taken", 0, 0))
    wait(session, 2)
    lantern = view.stage.light.lantern
    assert session.lesson == (profile.content.hint["pour"], (lantern.x, lantern.y))

    wait(session, 0, events.FlaskChanged("poured", 0, 0))
    stage_ending(session).finish()
    session = begin_run(profile)
    drop_flask(session)
    wait(session, 2)
    assert session.lesson is None

    session.run.view.light.oil = 0.1
    wait(session, 1)
    assert shown(session) == "low_oil"


def test_a_lesson_that_was_not_done_returns_after_the_tutorial_is_over(profile):
    session = begin_run(profile)
    drop_flask(session)
    wait(session, profile.content.hint["flask"].seconds)
    assert session.lesson is None
    stage_ending(session, wave=5).finish()

    session = begin_run(profile)
    drop_flask(session)
    wait(session, 1)

    assert (session.hint, shown(session)) == (None, "flask")


def test_a_lesson_is_not_retired_before_it_has_been_seen(profile):
    session = begin_run(profile)
    wait(session, 5, events.FlaskChanged("taken", 0, 0))

    drop_flask(session)
    wait(session, 1)

    assert shown(session) == "flask"


@pytest.mark.parametrize(("oil", "place"), [(0, "blackout"), (0.5, "home"), (1, "full_lantern")])
def test_the_most_urgent_lesson_is_shown(profile, oil, place):
    session = begin_run(profile)
    drop_flask(session).carrier, session.run.view.light.oil = session.run.view.hero, oil

    wait(session, 0, events.FlaskChanged("taken", 0, 0))
    wait(session, 1)

    assert shown(session) == place


def test_an_anchored_hero_is_not_told_to_walk(profile):
    session = begin_run(profile, anchored=True)
    drop_flask(session)

    wait(session, 1, events.WaveStarted(2, False, False))
    wait(session, 1)

    assert session.lesson is None
