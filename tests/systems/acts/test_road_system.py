import numpy as np
import pytest

from components.choices import Answer, DraftChoice, PendingChoices, ShopChoice
from components.events import ActStarted, Opened
from game import Run
from game.testing import edited
from systems.loot import landmarks


def with_road(content, **fields):
    act = content.mode["survival"].acts[0].model_copy(update={"prizes": ()} | fields)
    return edited(content, {"mode.survival": {"acts": [act]}})


def take(arena, slot=0):
    arena.answer(Answer("accept", slot))
    arena.play(1 / 60)


def settle(arena, seconds):
    until = arena.game.tick + seconds * 60
    while arena.game.tick < until:
        if arena.choice:
            arena.answer(Answer("pick" if isinstance(arena.choice, DraftChoice) else "leave"))
        else:
            arena.play(0.25)


@pytest.mark.parametrize(
    "stage", ["sunken_fen", "frost_pass", "cinder_forge", "ossuary", "eclipse"]
)
def test_the_field_becomes_the_one_that_a_run_started_there_has(at_wave, win_act, content, stage):
    arena = at_wave(10, on=with_road(content, stage=stage))
    arena.spawn("slime", 100, 0)
    win_act(arena)

    take(arena)

    view, fresh = arena.view, at_wave(1, stage=stage).view
    assert arena.told(ActStarted) == [(2, stage)]
    assert (view.stage_id, view.monsters.count, view.wave_in_stage) == (stage, 0, 1)
    assert view.terrain is fresh.terrain
    assert view.beacons() == fresh.beacons()
    assert [one.id for one in view.hazards()] == [one.id for one in fresh.hazards()]
    assert [one.id for one in view.breakables()] == [one.id for one in fresh.breakables()]
    assert view.light.oil == pytest.approx(view.stage.light.first_oil, abs=0.01)


def test_the_slot_says_which_road(at_wave, win_act):
    arena = at_wave(10)
    roads = win_act(arena).roads

    take(arena, 1)

    assert arena.game.result().stages == ["gate_road", roads[1].stage]


def test_the_omen_holds_for_its_act_alone(at_wave, win_act, content):
    acts = [
        act.model_copy(update={"omens": (omen,), "prizes": ()})
        for act, omen in zip(content.mode["survival"].acts, ("knife_edge", "drought"), strict=True)
    ]
    arena = at_wave(20, on=edited(content, {"mode.survival": {"acts": acts}}))
    assert arena.stat("damage_taken") == pytest.approx(1.6)

    win_act(arena)
    take(arena)

    assert (arena.stat("damage_taken"), arena.stat("attack_speed")) == (1, 1.5)


def test_every_hero_gets_the_prize_once_and_a_chest_that_was_left(at_wave, win_act, content):
    arena = at_wave(10, on=with_road(content, prizes=["reliquary"]), party=["mage"])
    win_act(arena)
    landmarks.place_landmark("chest", 200, 0)

    take(arena)

    pending = [arena.of(hero, PendingChoices) for hero in arena.heroes]
    drafts = [[one.open.draft, *one.drafts] for one in pending]
    assert drafts == [["chest", "reliquary"], ["chest", "reliquary"]]


def test_the_war_chest_brings_gold_and_a_merchant(at_wave, win_act, content):
    arena = at_wave(10, on=with_road(content, prizes=["war_chest"]))
    win_act(arena)
    before = arena.view.progression.gold

    take(arena)

    assert isinstance(arena.choice, ShopChoice)
    assert arena.view.progression.gold - before >= 900


def test_a_saved_run_goes_on_along_the_road_that_was_taken(at_wave, win_act):
    arena = at_wave(10)
    road = win_act(arena).roads[1]
    take(arena, 1)
    settle(arena, 11)
    run = arena.game

    with Run(run.content, run.config.model_copy(update={"start": run.checkpoint})) as resumed:
        assert run.checkpoint.wave == 11
        assert resumed.view.acts.roads[1][:2] == road[:2]
        assert resumed.result().outcome == "won"
        assert np.allclose(
            [one.body for one in resumed.view.breakables()],
            [one.body for one in arena.view.breakables()],
        )


def test_a_new_act_opens_a_skill_slot(at_wave, win_act):
    arena = at_wave(10)
    win_act(arena)
    before = arena.view.skill_slots()

    take(arena)

    assert arena.view.skill_slots() == before + 1
    assert arena.told(Opened) == [Opened("slot")]
