"""The Beekeeper, the Fencer and four second weapons are earned by what really happens in a run."""

import numpy as np
import pytest

from components.waves import SpawnGroup
from game import Input
from game.testing import edited
from systems.monsters import spawning
from tests.game.profile.staging import begin_run, finish_run, restore_buildings


def needing(content, key, count):
    """The content, with less needed for one weapon's goal."""
    unlock = content.entry(key).unlock
    goal = unlock.goal.model_copy(update={"count": count})
    return edited(content, {key: {"unlock": unlock.model_copy(update={"goal": goal})}})


def spawn_chaff(run, x, count):
    run.enter()
    places = np.full(count, run.view.position.x + x), np.full(count, run.view.position.y)
    spawning.spawn_group(SpawnGroup("gloomling", *places))


def step(session, ticks, **keys):
    for _ in range(ticks):
        if not session.run.choice:
            session.observe(session.run.step(Input(**keys)))


@pytest.mark.parametrize(("short", "earned"), [(1, False), (0, True)])
def test_dashing_earns_the_fencer(launch, content, short, earned):
    profile = launch(content)
    restore_buildings(profile, "forge", "tavern")
    session = begin_run(profile)

    for _ in range(content.achievement["light_feet"].goal.count - short):
        session.run.view.hero.dash_ready = 0
        step(session, 1, dash=True)
    session.finish()

    assert profile.collection.owns("hero.fencer") == earned


@pytest.mark.parametrize(("share", "earned"), [(0.5, False), (1, True)])
def test_a_long_combo_earns_the_beekeeper(launch, content, share, earned):
    profile = launch(content)
    restore_buildings(profile, "forge", "tavern")
    session = begin_run(profile)

    spawn_chaff(session.run, 25, int(content.achievement["feeding_frenzy"].goal.count * share))
    step(session, 15)
    session.finish()

    assert profile.collection.owns("hero.beekeeper") == earned


def draw_the_bow(session):
    step(session, 80)


def light_a_beacon(session):
    view = session.run.view
    view.position.x, view.position.y = view.beacons()[0].x, view.beacons()[0].y
    step(session, 140)


def turn_into_the_bear(session):
    session.run.view.counters.values["hunger"] = 100
    step(session, 8)
    step(session, 2, dash=True)


def kill_with_a_dash(session):
    spawn_chaff(session.run, 40, 4)
    step(session, 2, dash=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("hero", "deed"),
    [
        ("archer", draw_the_bow),
        ("paladin", light_a_beacon),
        ("beekeeper", turn_into_the_bear),
        ("fencer", kill_with_a_dash),
    ],
)
def test_playing_by_a_heros_rule_earns_their_second_weapon(launch, content, hero, deed):
    weapon = f"skill.{content.hero[hero].weapons[1]}"
    content = edited(needing(content, weapon, 1), {f"hero.{hero}": {"unlock": None}})
    profile = launch(content)
    restore_buildings(profile, "forge", "tavern")
    finish_run(profile, hero=hero)
    assert not profile.collection.owns(weapon)

    session = begin_run(profile, hero=hero)
    deed(session)
    session.finish()

    assert profile.collection.owns(weapon)
