"""The Piper, the Miser, the Cat and the Gambler are earned by doing what they are about."""

import pytest

from components.choices import PendingChoices
from components.events import HeroHurt, WaveEnded, WaveStarted
from game import Answer, Input
from systems.loot import landmarks
from tests.game.profile.staging import begin_run, restore_buildings, stage_ending


@pytest.fixture
def profile(launch, content):
    profile = launch(content)
    restore_buildings(profile, "tavern")
    return profile


def is_earned(profile, session, hero):
    stage_ending(session).finish()
    return profile.collection.owns(f"hero.{hero}")


def play(session, ticks):
    for _ in range(ticks):
        session.observe(session.run.step(Input()))


def test_freeing_captives_earns_the_piper(profile):
    for last in (False, False, True):
        session = begin_run(profile)
        view = session.run.view
        landmarks.place_landmark("captive", view.position.x, view.position.y)
        play(session, 30)

        assert is_earned(profile, session, "piper") == last


def test_ending_a_wave_rich_earns_the_miser(profile):
    for gold in (1900, 2000):
        session = begin_run(profile)
        session.run.view.progression.gold = gold
        session.observe([WaveEnded(1, 0, False)])

        assert is_earned(profile, session, "miser") == (gold == 2000)


def test_holding_waves_unhurt_earns_the_cat(profile):
    for hits in ([HeroHurt("monster.slime", 5, 0, False, 0)], []):
        session = begin_run(profile)
        for wave in (3, 4, 5):
            session.run.view.waves.number = wave
            session.observe([WaveStarted(wave, False, False), *hits, WaveEnded(wave, 0, False)])

        assert is_earned(profile, session, "cat") == (not hits)


def test_taking_curses_earns_the_gambler(profile):
    for last in (False, False, True):
        session = begin_run(profile)
        session.run.view.hero.get(PendingChoices).drafts.append("curse")
        play(session, 1)
        session.observe(session.run.answer(Answer("pick", 0)))

        assert is_earned(profile, session, "gambler") == last
