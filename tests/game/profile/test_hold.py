"""Freeing residents, restoring buildings, and what their steps open."""

from math import hypot
from pathlib import Path
from random import Random

import pytest

from components.config import ConfigError, Input
from components.events import LandmarkOpened, StatusGained
from game import BOTS, Run, Start, load_content, play, verify
from game.bots.ground import next_toward
from game.profile import challenge_code, read_challenge
from game.profile.core.unlocks import behind_steps
from game.replay import Replay
from systems.acts import roads
from tests.game.profile.staging import (
    begin_run,
    change_state,
    finish_run,
    free_residents,
    restore_buildings,
    stage_ending,
)

COOKBOOK = Path(__file__).parents[3] / "examples" / "packs" / "cookbook"


def rescue(profile, **config):
    """Opens the cage of whoever waits, and loses the run."""
    session = begin_run(profile, **config)
    cage = profile.content.resident[session.run.config.captive].cage
    session.observe([LandmarkOpened(cage, 0, 0)])
    toasts = [toast.key for toast in session.take_toasts()]
    return toasts, stage_ending(session).finish()


def whirl(profile):
    """Meets the goal of the Warrior's second weapon."""
    session, goal = begin_run(profile), profile.content.skill["chain_axe"].unlock.goal
    session.observe([StatusGained("whirling")] * goal.count)
    toasts = [toast.key for toast in session.take_toasts()]
    stage_ending(session).finish()
    return toasts


def test_each_run_frees_one_resident_and_the_first_two_wait_on_the_first_stage(profile):
    for name in profile.hold.residents():
        assert profile.hold.waiting() == [name] and not profile.hold.is_free(name)

        toasts, summary = rescue(profile)

        assert f"resident.{name}" in toasts and profile.hold.is_free(name)
        assert f"resident.{name}" in [notice.key for notice in summary.notices]
    assert profile.runs.config().captive is None
    for name in profile.hold.residents()[:2]:
        assert profile.content.resident[name].stages == ("gate_road",)


def test_an_ordinary_captive_frees_nobody_and_the_resident_waits_again(profile):
    session = begin_run(profile)
    session.observe([LandmarkOpened("captive", 0, 0)])
    stage_ending(session).finish()

    assert profile.runs.config().captive == "smith"


def test_walking_to_the_cage_opens_it_and_the_replay_holds(profile):
    resident = profile.content.resident["smith"]
    config = profile.runs.config(seed=3, start=Start(wave=resident.wave))
    with Run(profile.content, config) as run:
        bot, opened = BOTS["skilled"](3), []
        play(run, bot, 3)
        [cage] = run.view.landmarks()

        while resident.cage not in opened:
            assert run.tick < 2400
            while run.choice:
                run.answer(bot.choose(run))
            x, y = next_toward(run.view, cage.x, cage.y)
            dx, dy = x - run.view.position.x, y - run.view.position.y
            events = run.step(Input(*(round(16 * d / hypot(dx, dy)) for d in (dx, dy))))
            opened += [event.landmark for event in events if isinstance(event, LandmarkOpened)]

        assert not [one for one in run.view.landmarks() if one.id == resident.cage]
        assert verify(profile.content, Replay.of(run)) == run.result()


def test_a_step_needs_its_resident_and_its_gold_and_they_come_in_order(profile):
    prices = [step.gold for step in profile.content.building["forge"].steps]
    change_state(profile, gold=sum(prices) - 1)
    assert profile.hold.building("forge").missing_resident == "smith"
    assert not profile.hold.restore("forge")

    free_residents(profile, "smith")

    assert [profile.hold.restore("forge") for _ in prices] == [True, True, False]
    assert (profile.hold.building("forge").restored, profile.gold) == (2, prices[-1] - 1)


def test_two_copies_that_buy_the_same_step_pay_once(launch):
    first = launch()
    free_residents(first)
    change_state(first, gold=10**6)
    second = launch()

    assert first.hold.restore("forge") and not second.hold.restore("forge")
    assert second.gold == 10**6 - first.content.building["forge"].steps[0].gold


def test_the_market_opens_its_relics_a_batch_at_a_time(profile):
    free_residents(profile)
    change_state(profile, gold=10**6)
    for step in (1, 2, 3):
        locked, batch = set(profile.runs.config().locked), profile.hold.opened_by("market", step)
        profile.take_notices()

        profile.hold.restore("market")

        assert len(batch) == 8 and locked - set(profile.runs.config().locked) == set(batch)
        assert [notice.key for notice in profile.take_notices()] == batch


def test_a_deed_done_before_the_forge_earns_the_weapon_when_it_is_restored(profile):
    assert "skill.chain_axe" not in whirl(profile)
    assert profile.collection.unlock_options("skill.chain_axe").step == ("forge", 1)
    with pytest.raises(ConfigError):
        profile.runs.config(weapon="chain_axe")

    restore_buildings(profile, "forge")

    assert profile.runs.config(weapon="chain_axe").weapon == "chain_axe"
    assert not profile.collection.owns("skill.star_ray")


def test_a_heros_quest_counts_only_once_the_tavern_has_it(launch, content):
    def free_captives():
        session, goal = begin_run(profile), content.achievement["called_to_heel"].goal
        session.observe([LandmarkOpened("captive", 0, 0)] * goal.count)
        stage_ending(session).finish()
        return profile.collection.owns("hero.piper")

    profile = launch(content)
    assert not free_captives()
    assert profile.collection.unlock_options("hero.piper").step == ("tavern", 1)

    restore_buildings(profile, "tavern")

    assert not profile.collection.owns("hero.piper")
    assert "hero.piper" in [way.key for way in profile.goals.unlocks()]
    assert free_captives()


@pytest.mark.parametrize("terms", [{"ranked": True}, {"mode": "daily"}])
def test_ranked_runs_and_the_daily_are_the_same_whatever_is_restored(profile, terms):
    before = profile.runs.config(seed=5, hero="warrior", weapon="chain_axe", **terms)

    restore_buildings(profile)

    assert profile.runs.config(seed=5, hero="warrior", weapon="chain_axe", **terms) == before
    assert (before.locked, before.captive) == ((), None)


def test_the_map_room_adds_a_road_and_a_challenge_code_brings_it_and_the_captive(profile):
    def roads_offered():
        with Run(profile.content, profile.runs.config(seed=2)):
            return len(roads.offered())

    assert roads_offered() == 2
    assert profile.hold.step_that_opens("extra_road")[0] == "map_room"

    restore_buildings(profile, "map_room")

    assert roads_offered() == 3 and profile.hold.is_open("extra_road")
    config = profile.runs.config(custom=True).model_copy(update={"captive": "scribe"})
    read = read_challenge(profile.content, challenge_code(profile.content, config)).config
    assert (read.captive, read.extra_roads) == ("scribe", 1)


@pytest.mark.slow
def test_the_next_unlock_is_never_a_monster_nor_out_of_reach(launch, content):
    profile, rng, seen = launch(content), Random(1), set()
    for _ in range(12):
        if profile.hold.waiting():
            rescue(profile)
        finish_run(profile, wave=rng.randint(1, 9), gold=rng.randint(0, 9000))
        profile.hold.restore(rng.choice(list(content.building)))

        for way in profile.goals.unlocks():
            seen.add(way.key.partition(".")[0])
            assert not profile.hold.step_awaited_by(way.through or way.key)
    assert seen >= {"resident", "building", "hero"} and "monster" not in seen


def test_a_step_changes_no_stat(profile):
    before = profile.runs.config(seed=1)

    restore_buildings(profile)

    changed = {
        name for name, value in profile.runs.config(seed=1) if value != getattr(before, name)
    }
    assert changed == {"locked", "captive", "extra_roads"}
    assert all(profile.hold.step_awaited_by(key) is None for key in behind_steps(profile.content))


@pytest.mark.slow
def test_a_packs_resident_and_building_work_and_outlive_its_removal(launch, content):
    modded = load_content([COOKBOOK])
    profile = launch(modded)
    free_residents(profile, *content.resident)
    rescue(profile)
    change_state(profile, gold=800)

    assert profile.hold.restore("cookbook:apothecary")
    assert profile.collection.owns("perk.cookbook:bitter_tonic")

    assert len(launch(content).hold.buildings()) == len(content.building)
    assert launch(modded).hold.building("cookbook:apothecary").restored == 1
